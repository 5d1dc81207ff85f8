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
        {"shop/model/__init__.py": "", "shop/web/own.py": "class Cart: ...\nCart()"},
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
    needers = {path for path, needs in found.needs.items() if home[0] in needs}
    assert needers - {"packages/core/src/index.ts"} == {user[0]}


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
    assert found.needs["shop/app.py"] == {"shop/json.py"}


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
    assert not any(look(files).needs.values())


def test_c_sharp_sees_and_imports_from_inside_a_namespace(look):
    files = {
        "Cart.cs": "namespace Shop;\npublic class Cart {}",
        "Tax/Vat.cs": "namespace Shop.Tax;\npublic class Vat {}",
        "Web/App.cs": "namespace Shop.Web;\nusing Tax;\nclass App { Cart cart; Vat vat; }",
    }
    assert look(files).needs["Web/App.cs"] == {"Cart.cs", "Tax/Vat.cs"}


def test_a_c_sharp_project_depends_only_on_those_that_it_refers_to(look):
    files = {
        "Core/Core.csproj": "<Project/>",
        "Core/Cart.cs": "using System.Xml;\nnamespace Shop;\npublic class Cart { XmlWriter w; }",
        "Xml/Xml.csproj": r'<ProjectReference Include="..\Core\Core.csproj" />',
        "Xml/XmlWriter.cs": "namespace Shop;\npublic class XmlWriter { Cart cart; }",
    }
    assert look(files).needs == {"Core/Cart.cs": set(), "Xml/XmlWriter.cs": {"Core/Cart.cs"}}


def test_methods_are_gathered_and_counted_where_the_type_is_never_named(look):
    found = look(
        {
            "engine.go": "package web\ntype Engine struct{}\nfunc New() *Engine { return nil }",
            "routes.go": "package web\nfunc (e *Engine) Stop() {}\nfunc (e *Engine) AddRoute() {}",
            "main.go": "package web\nfunc run() { New().AddRoute() }",
        }
    )
    (engine,) = (name for name in found.importance if name.definition.name == "Engine")
    assert [method.definition.name for method in found.methods(engine)] == ["AddRoute", "Stop"]
    assert engine.callers == {"main.go"}


def test_a_partial_class_is_one_name(look):
    piece = "namespace Shop;\npublic partial class Cart {{ public void Add{}() {{}} }}"
    files = {f"Cart.Part{n}.cs": piece.format(n) for n in range(5)}
    found = look({**files, "Cart.cs": piece.format(""), "App.cs": "class App { Cart cart; }"})
    (cart,) = (name for name in found.importance if name.definition.name == "Cart")
    assert (cart.path, len(cart.methods), cart.users) == ("Cart.cs", 6, {"App.cs"})
