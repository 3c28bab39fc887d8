"""Prints Rust that names each public item of the workspace, as `cargo doc` lists them, so that losing one breaks it."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "doc"
# The first is held by `buf breaking`, and the second is not shipped.
LEFT_OUT = ("mansfield_proto", "mansfield_tests")
HEAD = """\
//! Made by `public_items.py`. A generic type's members and a generic method cannot be named alone, and are left out.
#![allow(unused, deprecated, irrefutable_let_patterns, reason = "things are only named here")]"""


def methods_of(page):
    """The type's own, with its constants."""
    own = re.search(r'id="implementations-list"(.*?)<h2 id=', page, re.DOTALL)
    header = r'<section id="(?:method|associatedconstant)\.(\w+)".*?<h4 class="code-header">(.*?)</h4>'
    for name, signature in re.findall(header, own[1] if own else "", re.DOTALL):
        if not re.search(rf"fn {name}&lt;|\(.*\bimpl\b", re.sub("<.*?>", "", signature), re.DOTALL):
            yield name


def lines_for(path, page):
    name = path.rpartition("::")[2]
    yield f"use {path} as It;"
    if variants := re.findall(r'id="variant\.(\w+)"', page):
        yield f"use It::{{{', '.join(f'{it} as _' for it in variants)}}};"
    if re.search(rf"pub (struct|enum) {name}\b(?!&lt;)", page):
        if fields := re.findall(r'id="structfield\.(\w+)"', page):
            named = "".join(f"{'r#' if it in ('type', 'move') else ''}{it}: _, " for it in fields)
            yield f"let _ = |it| if let It {{ {named}.. }} = it {{}};"
        if methods := list(methods_of(page)):
            yield f"let _ = ({''.join(f'It::{it}, ' for it in methods).strip()});"


subprocess.run(["cargo", "doc", "--locked", "--quiet", "--no-deps", "--lib"], cwd=ROOT, check=True)
print(HEAD)
for listing in sorted(DOCS.glob("mansfield*/all.html")):
    if (crate := listing.parent.name) not in LEFT_OUT:
        print(f"\n#[rustfmt::skip]\nfn {crate}() {{")
        for file, path in re.findall(r'<li><a href="([^"#]+)">([\w:]+)</a>', listing.read_text()):
            print("    {", *lines_for(f"{crate}::{path}", (listing.parent / file).read_text()), "}")
        print("}")
