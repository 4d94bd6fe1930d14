"""What the oldest browsers lack, by MDN's compatibility data."""

import functools
import json
import re
from collections import defaultdict

from tools import npm, pins
from tools.bundler import OLDEST

BROWSERS = {"safari_ios": "Safari", "safari": "Safari", "chrome": "Chrome", "firefox": "Firefox"}


@functools.cache
def data():
    return json.loads((npm.package(pins.BROWSER_DATA) / "data.json").read_bytes())


def number(version):
    return tuple(map(int, re.findall(r"\d+", version))) or (9999,)  # "preview" has none.


def since(feature, browser, prefixes=()):
    """The first version that has the feature, plain or with one of the prefixes."""
    listed = feature["__compat"]["support"].get(browser, [])
    versions = [
        number(entry["version_added"])
        for entry in (listed if isinstance(listed, list) else [listed])
        if entry["version_added"]
        and not entry.keys() & {"flags", "alternative_name"}
        and entry.get("prefix") in (None, *prefixes)
        and number(entry.get("version_removed", "")) > number(OLDEST[BROWSERS[browser]])
    ]
    return min(versions, default=number(""))


def is_lacking(feature, prefixes=()):
    if not feature or "__compat" not in feature:
        return False
    return any(since(feature, browser, prefixes) > number(OLDEST[name]) for browser, name in BROWSERS.items())


def interfaces():
    """Each global of JavaScript and the DOM as (name, None, feature), and its members likewise."""
    wasm = {"WebAssembly": data()["webassembly"]["api"]}
    for owner, members in (data()["api"] | data()["javascript"]["builtins"] | wasm).items():
        yield owner, None, members
        for member, feature in members.items():
            if member not in ("__compat", owner):
                yield owner, member.removesuffix("_static"), feature


def lacking_in_css(css):
    """Properties, keywords, functions, units, selectors and at-rules, in minified style sheets."""
    known = data()["css"]
    types = known["types"]
    functions = types | types["color"] | types["gradient"] | types["image"] | types["transform-function"]
    css = re.sub(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|url\((?!["'])(?:\\.|[^)\\])*\)""", "", css)
    used = [("&", known["selectors"]["nesting"])] * ("&" in css)
    for head in re.findall(r"(?<![^{};])([^{};]*)\{", css):
        if rule := re.match(r"\s*@([\w-]+)", head):
            features = known["at-rules"].get(rule[1], {})
            used += [(f"@{rule[1]}", features)]
            used += [(f"@{rule[1]} {word}", features.get(word)) for word in re.findall(r"\(([\w-]+)", head)]
        else:
            used += [(f":{name}", known["selectors"].get(name)) for name in re.findall(r":(\w[\w-]*)", head)]
    found = set()
    for block in re.findall(r"\{([^{}]*)\}", css):
        declared = [part.split(":", 1) for part in block.split(";") if part]
        for name, value in declared:
            feature = known["properties"].get(name, {})
            prefixes = [prefix for prefix in ("-webkit-", "-moz-") if prefix + name in dict(declared)]
            words = {name: feature} | {f"{name}: {w}": feature.get(w) for w in re.findall(r"[a-z-]+", value)}
            found |= {text for text, part in words.items() if is_lacking(part, prefixes)}
            used += [(f"{call}()", functions.get(call)) for call in re.findall(r"([\w-]+)\(", value)]
            used += [(unit, types["length"].get(unit)) for unit in re.findall(r"\b\d+([a-z]+)\b", value)]
    return found | {text for text, feature in used if is_lacking(feature)}


def lacking_in_code(code):
    """`Owner.member`, and names in mixed case that nothing has. Python's own attributes are in lower case."""
    by_name = defaultdict(list)
    for owner, member, feature in interfaces():
        by_name[member or owner].append(feature)
        by_name[f"{owner}.{member}"].append(feature)
    names = re.findall(r"(?:\bwindow\.|\bnew )([A-Z]\w+)", code)
    names += re.findall(r"""[."']([a-z]+[A-Z]\w*)""", code)
    names += re.findall(r"\b(?:URL|AbortSignal|Promise|Object|Array|Intl|JSON|Math)\.\w+", code)
    names += [f"Navigator.{name}" for name in re.findall(r"\bnavigator\.(\w+)", code)]
    return {name for name in set(names) & by_name.keys() if all(map(is_lacking, by_name[name]))}


def lacking_in_html(html):
    known, used = data()["html"], []
    for tag, attributes in re.findall(r"<(\w+)([^>]*)>", re.sub(r'"[^"]*"', "", html)):
        element = known["elements"].get(tag, {})
        used.append((f"<{tag}>", element))
        for name in re.findall(r"[\w-]+", attributes):
            used.append((name, element.get(name) or known["global_attributes"].get(name)))
    return {text for text, feature in used if is_lacking(feature)}
