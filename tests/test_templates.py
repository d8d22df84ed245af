"""Every template in the source can be found, and filled from its call."""

from collections import Counter
from string import Formatter

from languages import templates


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def faults(template):
    given = {keyword.arg for keyword in template.call.keywords}
    used = set().union(*map(fields, template.forms))
    if len(template.forms) == 2:
        used.discard("count")
    if None not in given and used != given:
        yield f"has {sorted(used)} but is given {sorted(given)}"
    if any((spec or "").isalpha() for form in template.forms for _, _, spec, _ in Formatter().parse(form)):
        yield "has a format of letters alone, which in a translation names a form"
    if any(form != form.strip() or not form for form in template.forms):
        yield "has a space at its edge, so it is a fragment"


def test_no_template_is_both_plain_and_plural():
    """A catalogue knows an entry by its first form alone."""
    found = {(each.context, each.forms) for each in templates.in_source()}
    keys = Counter((context, forms[0]) for context, forms in found)
    assert [key for key, count in keys.items() if count > 1] == []


def test_each_template_is_whole_and_is_given_what_it_names():
    found = list(templates.in_source())
    assert found
    assert [f"{t.file}:{t.call.lineno} {fault}" for t in found for fault in faults(t)] == []
