"""Builds the folders and archives that students and platforms make."""

import io
import tarfile
import zipfile

JAVA = 'public class Game {\n// Zoë\npublic static void main(String[] a) { System.out.println("é"); }\n}\n'
PYTHON = 'import random\n# Zoë\nprint("é")\n'


def as_bytes(content):
    return content.encode("utf-8") if isinstance(content, str) else content


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def tarred(files, compression="gz"):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(as_bytes(content))
            archive.addfile(info, io.BytesIO(as_bytes(content)))
    return stream.getvalue()


def written(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def downloaded(folder, files, packed, name="download"):
    """A class as a zip, or as its unpacked folder."""
    if packed:
        return written(folder, {f"{name}.zip": zipped(files)}) / f"{name}.zip"
    return written(folder / name, files)
