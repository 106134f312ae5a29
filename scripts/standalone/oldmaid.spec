# PyInstaller's recipe for the standalone app. scripts/build-app runs it.
import importlib.util
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import icons
import notices
import qt_parts
import windows
from PySide6.QtCore import qVersion

from oldmaid_qt import __version__
from oldmaid_qt.decks.names import GAME_TITLE
from oldmaid_qt.language import catalogs
from oldmaid_qt.system import paths

work = Path(workpath)
made = (notices.ROOT / "build/Qt-third-party.txt").read_text(encoding="utf-8")
qt_notices, warning = qt_parts.for_bundled(made, qVersion())
icons.write(work)
icon = {"win32": str(work / "oldmaid.ico"), "darwin": str(work / "oldmaid.icns")}.get(sys.platform)

found = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=[str(notices.ROOT)],
    binaries=contents.libraries(),
    datas=contents.data_files(work),
    hiddenimports=contents.unseen_modules(),
    excludes=contents.excluded_modules(),
    module_collection_mode=dict.fromkeys(contents.GPL_PACKAGES, "py"),
)
# PyInstaller would run this hook, which loads Qt, in the voice process too. entry.py runs it.
(qt_hook,) = [script for script in found.scripts if script[0] == "pyi_rth_pyside6"]
found.scripts.remove(qt_hook)
found.pure.append((*qt_hook[:2], "PYMODULE"))
files = contents.kept(found.binaries + found.datas)

licenses = work / "licenses"
shutil.rmtree(licenses, ignore_errors=True)
bundled = files + found.pure + found.scripts
# A namespace package has "-" for its source.
notices.write((src for _, src, kind in bundled if kind != "SYMLINK" and src != "-"), licenses)
(licenses / "PySide6_Essentials/Qt-third-party.txt").write_text(qt_notices, encoding="utf-8")
if warning:
    print(f"Qt-third-party.txt: {warning}")
if sys.platform == "darwin":  # A bundle is signed, so nothing can be added to it afterwards.
    files += Tree(str(licenses), prefix="licenses")

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="oldmaid",
    console=False,
    icon=icon,
    version=windows.version_resource() if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(program, files, name="oldmaid", upx=False)

if sys.platform == "darwin":
    facts = {
        "CFBundleVersion": __version__,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": "14.4",  # Qt's.
        # Without these, macOS refuses the microphone and the phones.
        "NSMicrophoneUsageDescription": "To record a name in your own voice.",
        "NSLocalNetworkUsageDescription": "To let a phone or tablet hold a player's cards.",
    }
    bundle = BUNDLE(
        folder,
        name="Old Maid.app",
        # macOS keeps a family's permissions under it, so it must never change.
        bundle_identifier="local.oldmaid.oldmaid",
        icon=icon,
        version=__version__,
        info_plist=facts,
    )
    app = Path(bundle.name)
else:
    app = Path(folder.name)
    shutil.copytree(licenses, app / "licenses")
if sys.platform == "win32":
    windows.write_installer_header(app, work / "installer.nsh")
if sys.platform == "linux":
    shutil.copytree(paths.resource("desktop"), app / "desktop")
    shutil.move(app / "desktop/add-to-menu", app)
    shutil.copy(work / "oldmaid.png", app / "desktop")
    shutil.copy(icons.SOURCE, app / "desktop/oldmaid.svg")
    with (app / "desktop/oldmaid.desktop").open("a", encoding="utf-8") as entry:
        for code in catalogs.available()[1:]:
            entry.write(f"Name[{code}]={GAME_TITLE(catalogs.load(code)).shown}\n")
if not importlib.util.find_spec("piper"):
    print("This app has no natural voices: Piper has no wheel for this system and Python.")
print(f"Built {app}")
