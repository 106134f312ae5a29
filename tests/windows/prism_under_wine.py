"""A copy of Prism that takes from rpc_interfaces.c the one call that Wine lacks."""

import re
import shutil
import subprocess
from pathlib import Path

from scripts.wine import set_up

OURS = {"RpcMgmtInqIfIds": "list_interfaces", "RpcIfIdVectorFree": "free_interfaces"}


def copy_to(folder):
    """The folder is then for PYTHONPATH."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(set_up.CHECKOUT / ".venv-scripts/Lib/site-packages/prism", folder / "prism")
    library = folder / "prism/_native/prism.dll"
    table = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", library], text=True)
    imports = table.partition("DLL Name: RPCRT4.dll")[2].partition("DLL Name")[0]
    names = re.findall(r" ((?:Rpc|Ndr|Uuid)\w+)$", imports, re.MULTILINE)
    exports = folder / "rpcrt5.def"
    exports.write_text(
        "\n".join(["EXPORTS", *(f"{n}={OURS.get(n, f'rpcrt4.{n}')}" for n in names)])
    )
    source, made = Path(__file__).with_name("rpc_interfaces.c"), library.with_name("rpcrt5.dll")
    subprocess.run(
        ["x86_64-w64-mingw32-gcc", "-shared", "-o", made, source, exports, "-lrpcrt4"], check=True
    )
    library.write_bytes(library.read_bytes().replace(b"RPCRT4.dll", b"RPCRT5.dll"))
