"""Checks a page with axe-core."""

from tasks.site.project import NODE_MODULES

AXE = NODE_MODULES / "axe-core/axe.min.js"
AUDIT = """async () => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ rules, iframes: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""


def audit(page):
    """Light on a wide screen, then dark on a narrow one."""
    page.add_script_tag(path=AXE)
    page.evaluate("document.querySelectorAll('details').forEach((d) => d.open = true)")
    for scheme, width in [("light", 1200), ("dark", 360)]:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 900})
        page.wait_for_function(
            "[...document.querySelectorAll('.widget')].every((w) => w.width == w.clientWidth)"
        )
        assert page.evaluate(AUDIT) == []
        assert page.evaluate("document.documentElement.scrollWidth") == width
