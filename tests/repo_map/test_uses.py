"""In each language, `user` uses the Cart in `home`. The other files only seem to."""

import pytest

REPOS = {
    "python": (
        ("src/shop/cart.py", "class Cart: ..."),
        ("app/main.py", "import shop.cart\nshop.cart.Cart()"),
        {
            "app/foreign.py": "from cart import Cart",
            "app/prose.py": "import shop\n'shop.cart.Cart'  # cart.Cart",
            "src/shop/__init__.py": "",
        },
    ),
    "python, through a front door": (
        ("shop/model/cart.py", "class Cart: ..."),
        ("shop/web/view.py", "from ..model import (\n  Cart as Basket,  # Other\n)"),
        {
            "shop/model/__init__.py": "from .cart import *",
            "shop/web/own.py": "class Cart: ...\nCart()",
        },
    ),
    "python, with a script named like the package": (
        ("shop/__init__.py", "class Cart: ..."),
        ("shop/web.py", "from . import Cart"),
        {"shop.py": "class Cart: ..."},
    ),
    "python, with the package as the repo": (
        ("model/cart.py", "class Cart: ..."),
        ("web/view.py", "from shop.model.cart import Cart"),
        {"__init__.py": ""},
    ),
    "javascript": (
        ("lib/cart.js", "module.exports = { Cart };\nfunction Cart() {}"),
        ("web/app.js", "const { Cart } = require('../lib/cart');"),
        {"web/other.js": "const { Cart } = require('cart');"},
    ),
    "typescript, across a workspace": (
        ("packages/core/src/cart.ts", "export class Cart {}"),
        ("packages/web/app.tsx", "import type { Cart } from '@shop/core';"),
        {
            "packages/core/package.json": '{\n  "name": "@shop/core"\n}',
            "packages/core/src/index.ts": "export * from './cart.js';",
        },
    ),
    "typescript, from a package whose main file has its name": (
        ("packages/core/src/core.ts", "export class Cart {}"),
        ("packages/web/app.ts", "import { Cart } from 'core';"),
        {"packages/core/package.json": '{"name": "core"}'},
    ),
    "typescript, from the top of its own project": (
        ("apps/web/lib/cart.ts", "export class Cart {}"),
        ("apps/web/pages/a.ts", "import { Cart } from '@/lib/cart';"),
        {"apps/phone/a.ts": "import { Cart } from '@/lib/cart';"},
    ),
    "go": (
        ("model/cart.go", "package model\ntype Cart struct{}"),
        ("web/web.go", 'package web\nimport "example.org/shop/model"\nvar c model.Cart'),
        {
            "go.mod": "module example.org/shop",
            "api/api.go": 'package api\nimport "other.org/model"\nvar c model.Cart',
            "model/row.go": "package model\ntype Row struct{ Cart int }",
        },
    ),
    "java and kotlin": (
        ("core/Cart.java", "package com.shop;\npublic class Cart {}"),
        ("web/App.kt", "package com.web\nimport com.shop.*\nval cart = Cart()"),
        {"core/Row.java": "package com.shop;\nimport org.other.Cart;\nclass Row { Cart c; }"},
    ),
    "c#": (
        ("Core/Cart.cs", "namespace Shop.Core;\npublic class Cart {}"),
        ("Web/App.cs", "using Shop.Core;\nnamespace Shop.Web;\nclass App { Cart cart; }"),
        {"Api/Api.cs": "using Shop.Core;\nnamespace Cart.Api;\nclass Api {}"},
    ),
    "rust": (
        ("src/model/cart.rs", "pub struct Cart;"),
        ("src/web/mod.rs", "use crate::model::{cart::Cart, Row};"),
        {"src/model/mod.rs": "mod cart;", "src/api.rs": "use other::Cart;\nfn f(c: Cart) {}"},
    ),
    "c": (
        ("include/shop/cart.h", "struct Cart { int size; };"),
        ("src/main.c", "#include <shop/cart.h>\nstruct Cart cart;"),
        {
            "src/own.c": "struct Cart { int a; };",
            "src/log.c": "#include <cart.h>\n/* Cart */ int f(void) { return row.Cart; }",
        },
    ),
    "ruby": (
        ("lib/shop/cart.rb", "module Shop\n  class Cart; end\nend"),
        ("web/app.rb", "require 'shop/cart'\nShop::Cart.new"),
        {"web/other.rb": "require 'cart'\nputs 'Cart'"},
    ),
    "rails": (
        ("app/models/cart.rb", "class Cart; end"),
        ("app/jobs/sweep.rb", "Cart.all"),
        {},
    ),
    "php, with no namespace": (
        ("app/Models/Cart.php", "<?php\nclass Cart {}"),
        ("web/index.php", "<?php\nnew Cart();"),
        {},
    ),
    "javascript, with a folder and a file of one name": (
        ("cart/index.js", "export class Cart {}"),
        ("app.js", "import { Cart } from './cart/index.js';"),
        {"cart.js": "export class Cart {}"},
    ),
    "php": (
        ("src/Model/Cart.php", "<?php\nnamespace Shop\\Model;\nclass Cart {}"),
        ("src/Web/App.php", "<?php\nnamespace Shop\\Web;\nuse Shop\\Model\\Cart;\nnew Cart();"),
        {"src/Model/Row.php": "<?php\nnamespace Shop\\Model;\nuse Other\\Cart;\n$Cart = 1;"},
    ),
}


@pytest.mark.parametrize(("home", "user", "others"), REPOS.values(), ids=REPOS)
def test_a_use_is_traced_to_its_definition_and_nothing_else_is(look, home, user, others):
    found = look(dict([home, user], **others))
    (cart,) = (n for n in found.importance if (n.path, n.definition.name) == (home[0], "Cart"))
    assert cart.users == {user[0]}
    needers = {path for path, needs in found.code.needs.items() if home[0] in needs}
    assert needers - {"packages/core/src/index.ts", "shop/model/__init__.py"} == {user[0]}


def test_an_imports_keywords_are_no_use_and_a_dollar_sign_is_part_of_a_name(look):
    found = look(
        {
            "a.ts": "export const from = 1, type = 2, $cart = 3, cart = 4;",
            "b.ts": "import type { $cart /* cart */ } from './a';",
            "c.ts": "import { from, type } from './a';",
        }
    )
    users = {name.definition.name: name.users for name in found.importance}
    assert users == {"from": {"c.ts"}, "type": {"c.ts"}, "$cart": {"b.ts"}, "cart": set()}


def test_a_module_named_like_a_library_is_not_that_library(look):
    files = {"shop/__init__.py": "", "shop/json.py": "A = 1", "shop/formats/yaml.py": "B = 1"}
    found = look({**files, "shop/app.py": "import json, yaml\nfrom . import json"})
    assert found.code.needs["shop/app.py"] == {"shop/json.py"}


@pytest.mark.parametrize(
    "files",
    [
        {
            "a.c": "struct key_len { int n; };\nstatic void sort(void) {}",
            "b.c": "int f(int key_len) { sort(); }",
        },
        {"a.c": "void cart_add(void) {}", "b.h": "void cart_add(void);"},
        {
            "a.kt": "package p\nfun close() {}",
            "b.kt": "package p\nclass B : Stream() {\nfun f() = close()\n}",
        },
    ],
    ids=["private to a C file", "declared in a header", "an inherited method"],
)
def test_a_name_that_is_only_spelled_alike_is_no_dependency(look, files):
    assert not any(look(files).code.needs.values())


def test_c_sharp_sees_and_imports_from_inside_a_namespace(look):
    files = {
        "Cart.cs": "namespace Shop;\npublic class Cart {}",
        "Tax/Vat.cs": "namespace Shop.Tax;\npublic class Vat {}",
        "Web/App.cs": "namespace Shop.Web;\nusing Tax;\nclass App { Cart cart; Vat vat; }",
    }
    assert look(files).code.needs["Web/App.cs"] == {"Cart.cs", "Tax/Vat.cs"}


def test_a_c_sharp_project_depends_only_on_those_that_it_refers_to(look):
    files = {
        "Core/Core.csproj": "<Project/>",
        "Core/Cart.cs": "using System.Xml;\nnamespace Shop;\npublic class Cart { XmlWriter w; }",
        "Xml/Xml.csproj": r'<ProjectReference Include="..\Core\Core.csproj" />',
        "Xml/XmlWriter.cs": "namespace Shop;\npublic class XmlWriter { Cart cart; }",
    }
    assert look(files).code.needs == {"Core/Cart.cs": set(), "Xml/XmlWriter.cs": {"Core/Cart.cs"}}


def counts(found):
    return {(name.path, name.definition.name): name.users for name in found.importance}


def test_modules_of_one_name_each_keep_their_own_users(look):
    files = {f"{app}/models.py": "class Line: ...\nclass Tax: ..." for app in ("cart", "order")}
    files |= {
        "a.py": "from cart.models import Tax\nfrom order.models import Line",
        "b.py": "from cart import models\nfrom order import models as m\nm.Tax, models.Line",
    }
    assert counts(look(files)) == {
        ("cart/models.py", "Line"): {"b.py"},
        ("cart/models.py", "Tax"): {"a.py"},
        ("order/models.py", "Line"): {"a.py"},
        ("order/models.py", "Tax"): {"b.py"},
    }


def test_a_module_is_not_the_function_of_its_name_and_a_member_is_not_a_neighbour(look):
    files = {
        "shop/refund.py": "def refund(): ...\ndef void(): ...",
        "shop/a.py": "from . import refund\nrefund.void()",
        "shop/b.py": "from .refund import refund\nrefund.void",
        "log.js": "export const log = make();\nexport function debug() {}",
        "c.js": "import { log } from './log';\nlog.debug();",
    }
    users = {name: files for (_, name), files in counts(look(files)).items()}
    assert users == {
        "refund": {"shop/b.py"},
        "void": {"shop/a.py"},
        "log": {"c.js"},
        "debug": set(),
    }


def test_go_packages_and_receivers_are_told_apart(look):
    files = {
        f"{p}/a.go": f"package {p}\ntype {p} struct{{}}\nfunc New() {{}}" for p in ("view", "feed")
    }
    files |= {
        "go.mod": "module shop",
        "view/b.go": "package view\nfunc (v *view) Stop() {}\nfunc (v *view) Close() {}",
        "feed/b.go": "package feed\nfunc (f feed) Close() {}",
        "main.go": 'package main\nimport (\n"shop/feed"\n"shop/view"\n)\nvar a = view.New()',
    }
    found = look(files, "close")
    assert counts(found) == {
        ("view/a.go", "view"): set(),
        ("view/a.go", "New"): {"main.go"},
        ("feed/a.go", "feed"): set(),
        ("feed/a.go", "New"): set(),
        ("main.go", "a"): set(),
    }
    assert [(x.definition.owner, x.users) for x in found.near_goal] == [
        ("view", set()),  # with no types, a call cannot be put down to one receiver
        ("feed", set()),
    ]


def test_ruby_names_are_told_apart_by_their_modules(look):
    files = {
        "app/user.rb": "class User; end",
        "app/admin/user.rb": "module Admin\n  class User; end\nend",
        "app/a.rb": "User.all\nRails.env\nClass.new do\n  def is_read; end\nend",
        "app/b.rb": "Admin::User.all",
        "app/c.rb": "Devise::User.all\nclass Api::Admin::User::Policy; end",
        "lib/patch.rb": "module Rails\n  module User\n    def a; end\n  end\nend",
        "config/initializers/job.rb": "class Job; end",
        "lib/patches/string.rb": "class String; end\nclass Array; end\nclass Oops < Exception; end",
        "app/d.rb": "Job.new\nString.new\nArray.new\nraise Oops",
    }
    assert {name: users for name, users in counts(look(files)).items() if users} == {
        ("app/user.rb", "User"): {"app/a.rb"},
        ("app/admin/user.rb", "User"): {"app/b.rb"},
        ("lib/patches/string.rb", "Oops"): {"app/d.rb"},
    }


def test_a_partial_class_is_one_name(look):
    piece = "namespace Shop;\npublic partial class Cart {{ public void Add{}() {{}} }}"
    files = {f"Cart.Part{n}.cs": piece.format(n) for n in range(5)}
    found = look(
        {**files, "Cart.cs": piece.format(""), "App.cs": "using Shop;\nclass A { Cart c; }"}
    )
    (cart,) = (name for name in found.importance if name.definition.name == "Cart")
    assert (cart.path, len(cart.methods), cart.users) == ("Cart.cs", 6, {"App.cs"})


def test_a_file_that_is_counted_has_the_word(look):
    files = {"a.py": "class Cart: ...", "b.py": "from a import Cart as Basket"}
    assert counts(look(files | {"c.py": "from b import Basket"})) == {("a.py", "Cart"): {"b.py"}}


def test_inner_classes_of_one_name_each_keep_their_own_methods(look):
    code = "class A { class Builder { void a() {} } }\nclass B { class Builder { void b() {} } }"
    builders = (x for x in look({"A.java": code}).importance if x.definition.name == "Builder")
    assert {x.definition.owner: [*x.methods] for x in builders} == {"A": ["a"], "B": ["b"]}


def test_an_import_of_a_file_that_is_not_read_does_not_fall_back_on_its_parent(look):
    files = {"shop/__init__.py": "", "a.py": "from shop.vendor import Cart"}
    assert look(files).code.needs["a.py"] == set()


def test_ruby_classes_that_differ_only_further_out_are_not_one_class(look):
    code = "module {}\n module V1\n  class {}; def {}; end; end\n end\nend"
    files = {f"{top}/v1/base.rb": code.format(top, "Base", top.lower()) for top in ("Api", "Web")}
    found = look(files | {"Web/v1/page.rb": code.format("Web", "Page < Base", "show")})
    assert [[*x.methods] for x in found.importance if x.definition.name == "Base"] == [
        ["api"],
        ["web"],
    ]
    assert "Api/v1/base.rb" not in found.code.needs["Web/v1/page.rb"]


def test_in_c_plus_plus_only_an_include_draws_an_arrow(look):
    files = {"key.h": "class Key {};", "item.h": "class Item { enum { Key }; };"}
    found = look(files | {"item.cpp": '#include "item.h"\nint a = Item::Key;'})
    assert found.code.needs["item.cpp"] == {"item.h"}
