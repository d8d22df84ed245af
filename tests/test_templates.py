"""Every template in the source can be found, and filled from its call."""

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
    if any(form != form.strip() or not form for form in template.forms):
        yield "has a space at its edge, so it is a fragment"


def test_each_template_is_whole_and_is_given_what_it_names():
    found = list(templates.in_source())
    assert found
    assert [f"{t.file}:{t.call.lineno} {fault}" for t in found for fault in faults(t)] == []
