"""The site as a SCORM 1.2 package."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from jinja2 import Environment, PackageLoader

from classifylab.errors import InputError
from classifylab.publish.export import built_site
from classifylab.saving import save


def write_package(path: Path, widget: str, solution: bool) -> None:
    site = built_site()
    known = sorted(page.stem for page in (site / "embed").iterdir())
    if widget not in known:
        raise InputError(f"Nothing is called “{widget}”. Choose from: {', '.join(known)}.")
    files = sorted(file.relative_to(site).as_posix() for file in site.rglob("*.*"))
    templates = Environment(loader=PackageLoader("classifylab.publish"), autoescape=True)
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as package:
        for name in ("imsmanifest.xml", "scorm.html"):
            text = templates.get_template(name).render(
                widget=widget, solution=solution, files=files
            )
            package.writestr(name, text)
        for name in files:
            package.write(site / name, name, ZIP_STORED if name.endswith(".bin") else ZIP_DEFLATED)
    save({path: buffer.getvalue()})
