# What the parser looks for in each language. Node kinds are tree-sitter's, in ast-grep's selectors:
# `a > b` is a b directly inside an a, and `a:has(> b)` is an a with a b directly inside it.
#
#   files     extensions. `only_if` is a pattern for one that a later language also has
#   defines   the nodes of each kind of definition. Where two kinds fit a node, the first wins.
#             A `block` only lends its name to what is inside it; a `closure` has no name
#   name      fields or kinds of child that may hold the name
#   value     the same for a value. After `=` if there is none
#   wrappers  parents that belong to the definition, such as its decorators
#   constant  a pattern for a variable's text, up to its name, that makes it a constant
#   capitals  whether a name in capitals makes it one
#   hidden    a pattern for the same text, in a definition that is not public
#   prose     comments and strings: words in them are not references
#   imports   import statements; `loaders` are functions that import, as `require` does
#   namespace the statement that names the file's package
#   blank     a pattern for what the grammar would misread, such as macros. It is blanked first
#   sees      what a file can use without importing it: `nothing`, its `package`, or `all`
#   family    languages that use each other's names

python:
  title: Python
  files: .py .pyi .pyw
  defines:
    class: class_definition
    function: function_definition
    type: type_alias_statement
    variable: assignment
  name: name left
  value: right
  wrappers: decorated_definition
  capitals: true
  hidden: '\b_\w*$'
  prose: comment, string_content
  imports: import_from_statement, import_statement > dotted_name, import_statement > aliased_import
  sees: nothing

javascript: &javascript
  title: JavaScript
  files: .js .jsx .mjs .cjs
  defines: &javascript_defines
    class: class_declaration, :is(variable_declarator, assignment_expression):has(> class)
    function: >-
      function_declaration, generator_function_declaration, method_definition,
      :is(variable_declarator, assignment_expression, pair, field_definition):has(>
      :is(arrow_function, function_expression, generator_function))
    variable: variable_declarator, field_definition
    closure: arrow_function, function_expression, generator_function, :is(arguments, pair, array) > object
  name: name left key property
  wrappers: export_statement lexical_declaration variable_declaration
  constant: '\bconst\b'
  capitals: true
  hidden: '\b(private|protected)\b|\A(?!export\b).*(\b_|#)\w*$'
  prose: comment, string_fragment, regex_pattern, jsx_text
  imports: import_statement, export_statement:has(> string)
  loaders: {call_expression: require import}
  sees: nothing
  family: javascript

typescript: &typescript
  <<: *javascript
  title: TypeScript
  files: .ts .mts .cts
  defines:
    class: class_declaration, abstract_class_declaration, variable_declarator:has(> class)
    interface: interface_declaration
    enum: enum_declaration
    type: type_alias_declaration
    module: internal_module
    function: >-
      function_declaration, generator_function_declaration, method_definition, function_signature,
      abstract_method_signature, :is(class_body, interface_body) > method_signature,
      :is(variable_declarator, assignment_expression, pair, public_field_definition):has(>
      :is(arrow_function, function_expression, generator_function))
    constant: enum_assignment
    variable: variable_declarator, public_field_definition
    closure: arrow_function, function_expression, generator_function, :is(arguments, pair, array) > object
  prose: comment, string_fragment, regex_pattern

tsx:
  <<: *typescript
  files: .tsx
  prose: comment, string_fragment, regex_pattern, jsx_text

go:
  title: Go
  files: .go
  defines:
    struct: type_spec:has(> struct_type)
    interface: type_spec:has(> interface_type)
    type: type_spec, type_alias
    function: function_declaration, method_declaration, method_elem
    constant: const_spec
    variable: var_spec, field_declaration
    closure: func_literal
  hidden: '\b[a-z_]\w*$'
  prose: comment, interpreted_string_literal, raw_string_literal
  imports: import_spec
  sees: package

java:
  title: Java
  files: .java
  defines:
    class: class_declaration, record_declaration
    interface: interface_declaration, annotation_type_declaration
    enum: enum_declaration
    function: method_declaration, constructor_declaration, annotation_type_element_declaration
    constant: constant_declaration > variable_declarator, enum_constant
    variable: field_declaration > variable_declarator
    closure: object_creation_expression > class_body
  wrappers: field_declaration constant_declaration
  constant: '\bstatic\s+final\b|\bfinal\s+static\b'
  hidden: '\b(private|protected)\b|\A(?!.*\bpublic\b).*(?<!\.)\b(class|interface|enum|record)\b'
  prose: line_comment, block_comment, string_literal
  imports: import_declaration
  namespace: package_declaration
  sees: package
  family: java

kotlin:
  title: Kotlin
  files: .kt .kts
  defines:
    enum: class_declaration:has(> enum_class_body)
    class: class_declaration
    object: object_declaration
    type: type_alias
    function: function_declaration
    constant: enum_entry
    variable: property_declaration
    closure: lambda_literal, anonymous_initializer, secondary_constructor, getter, setter, object_literal
  name: type_identifier simple_identifier variable_declaration
  constant: '\bconst\b'
  hidden: '\b(private|protected|internal)\b'
  prose: line_comment, multiline_comment, string_content
  imports: import_header
  namespace: package_header
  blank: |  # where a semicolon is implied, the grammar takes the next comment for part of it
    ^[ \t]* /\* (?:(?!/\*|\*/|""")(?s:.))* \*/
  sees: package
  family: java

csharp:
  title: C#
  files: .cs
  defines:
    class: class_declaration, record_declaration
    struct: struct_declaration
    interface: interface_declaration
    enum: enum_declaration
    type: delegate_declaration
    function: method_declaration, constructor_declaration
    constant: enum_member_declaration
    variable: property_declaration, field_declaration > variable_declaration > variable_declarator
    closure: local_function_statement
  wrappers: field_declaration variable_declaration
  constant: '\bconst\b|\bstatic\s+readonly\b'
  hidden: '\b(private|protected|internal)\b|\A(?!.*\bpublic\b).*\b(class|struct|interface|enum)\b'
  prose: comment, string_literal, verbatim_string_literal, raw_string_literal, string_content
  imports: using_directive
  namespace: namespace_declaration, file_scoped_namespace_declaration
  blank: |  # an #if may cut a statement in two, so only its first branch is read
    ^[ \t]*\#(?:else|elif)\b.*(?:\n(?![ \t]*\#(?:if|endif)).*)*
    | ^[ \t]*\#(?:if|endif)\b.*
  sees: package

rust:
  title: Rust
  files: .rs
  defines:
    struct: struct_item, union_item
    enum: enum_item
    trait: trait_item
    type: type_item
    module: mod_item:has(> declaration_list)
    macro: macro_definition
    function: function_item, function_signature_item
    constant: const_item, enum_variant
    variable: static_item, field_declaration
    block: impl_item
  name: name type
  hidden: '\A(?!pub\s|macro_rules)'
  prose: line_comment, block_comment, string_content
  imports: source_file > use_declaration  # those further in are mostly of a `mod tests`
  sees: nothing

cpp: &cpp
  title: C++
  files: .cc .cpp .cxx .hh .hpp .hxx .h
  only_if: {.h: '(?m)^\s*(class \w|namespace\b|template ?<)|\w::\w'}
  defines:
    class: class_specifier:has(> field_declaration_list)
    struct: :is(struct_specifier, union_specifier):has(> field_declaration_list)
    enum: enum_specifier:has(> enumerator_list)
    type: type_definition, alias_declaration
    macro: preproc_function_def
    function: >-
      function_definition:has(> :is(function_declarator, pointer_declarator, reference_declarator)),
      field_declaration:has(> function_declarator:not(:has(> parenthesized_declarator))),
      field_declaration:has(> :is(pointer_declarator, reference_declarator):has(>
      function_declarator:not(:has(> parenthesized_declarator))))
    constant: preproc_def:has(> preproc_arg), enumerator
    variable: declaration > init_declarator, field_declaration_list > field_declaration
    closure: lambda_expression, compound_statement
  name: name declarator
  value: value default_value
  wrappers: template_declaration declaration
  constant: '\bconst(expr)?\b[^*]*$'
  hidden: '\Astatic\b(?!\s+inline)|\b_\w*$'
  prose: comment, string_literal, raw_string_literal
  imports: preproc_include
  blank: |
    (?:(?<=\bclass[ ])|(?<=\bstruct[ ])) [A-Z][A-Z\d_]{3,} (?:\([^()\n]*\))?  # class SHOP_API Cart
      (?=[ ]+(?!final)\w+\s*(?:final\b|[:{]))
    | ^(?<![,(|=+&\\]\n)[ \t]* _*[A-Z][A-Z\d]*_[A-Z\d_]+ (?=[ \t]*$)  # alone on its line
    | (?<!define[ ]) \b[A-Z][A-Z\d_]*_(?:API|EXPORT|EXTERN|INLINE|CONSTEXPR\d*|NODISCARD|NOEXCEPT)\b
      (?=[ \t]+[a-zA-Z_{])
    | (?:(?<=[)_][ ])|(?<=\bconst[ ])) [A-Z]+_[A-Z_]+\([^()\n]*\) (?=\s*[;{])  # f() GUARDED_BY(x);
    | ^(?<![,(|=+&\\]\n)[ \t]+ [A-Z][A-Z\d]*_[A-Z\d_]+\(.*\) (?=[ \t]*\n(?!\s*[{,)?:|&+]))  # no semicolon
    | (?<=\()[A-Z_]+ (?=[ ]?\*[ ]?\w+\)\s*\()  # (WINAPI *f)(int)
    | /\*(?:(?!\*/).){0,200}\*/ (?=.{0,200}\\$)  # a comment inside a long macro
  sees: all
  family: c

c:
  <<: *cpp
  title: C
  files: .c .h
  only_if: {}
  defines:
    struct: :is(struct_specifier, union_specifier):has(> field_declaration_list)
    enum: enum_specifier:has(> enumerator_list)
    type: type_definition
    macro: preproc_function_def
    function: function_definition:has(> :is(function_declarator, pointer_declarator))
    constant: preproc_def:has(> preproc_arg), enumerator
    variable: declaration > init_declarator, field_declaration_list > field_declaration
    closure: compound_statement
  prose: comment, string_literal

ruby:
  title: Ruby
  files: .rb .rake
  defines:
    class: class
    module: module
    method: module > body_statement > method, singleton_method, singleton_class method
    function: method
    constant: assignment:has(> constant:nth-child(1))
    closure: do_block
  name: name left
  value: right
  hidden: '\b_\w*$'
  prose: comment, string_content, heredoc_content
  loaders: {call: require require_relative autoload}
  sees: all

php:
  title: PHP
  files: .php
  defines:
    class: class_declaration
    interface: interface_declaration
    trait: trait_declaration
    enum: enum_declaration
    function: function_definition, method_declaration
    constant: const_element, enum_case
    variable: property_element
  value: value default_value
  wrappers: const_declaration property_declaration
  hidden: '\b(private|protected)\b'
  prose: comment, string_content, nowdoc_string
  imports: >-
    namespace_use_declaration, require_expression, require_once_expression, include_expression,
    include_once_expression
  namespace: namespace_definition
  blank: |  # the page around the code
    \A(?s:.*?)(?=<\?(?:php|=)) | (?<![("'])\?>(?!\S{0,3}["'])(?s:.*?)(?:<\?(?:php|=)|\Z)
  sees: package
