# shellcheck shell=bash disable=SC2154 # common.sh sets the folders
# The Python that is shipped: what a pupil's program or an exported game may use, in few files.

need_stages runtime
whole=$work/python
trimmed=$work/trimmed-python
rm -rf "$trimmed"
mkdir -p "$trimmed"/{DLLs,tcl}

cp "$whole"/{python.exe,pythonw.exe,python3.dll,python312.dll,zlib.dll,vcruntime140.dll,vcruntime140_1.dll} "$trimmed"
cp "$whole"/DLLs/{_asyncio,_bz2,_ctypes,_decimal,_elementtree,_lzma,_multiprocessing,_overlapped,_queue}.pyd \
    "$whole"/DLLs/{_socket,_sqlite3,_tkinter,_uuid,_zoneinfo,pyexpat,select,unicodedata,winsound}.pyd \
    "$whole"/Library/bin/{ffi-8,libbz2,libexpat,liblzma,sqlite3,tcl86t,tk86t,zlib1}.dll "$trimmed/DLLs"
cp -r "$whole"/Library/lib/{tcl8,tcl8.6,tk8.6} "$trimmed/tcl"
rm -r "$trimmed"/tcl/tcl8.6/{tzdata,msgs} "$trimmed"/tcl/tk8.6/{demos,images}

# Compiled modules suit any system, but only one version of Python.
conda_folder host-python python=3.12.14
"$work/host-python/bin/python3" -I - "$whole/Lib" "$trimmed/python312.zip" <<'PYTHON'
import pathlib, py_compile, sys, tempfile, zipfile

unused = {"ensurepip", "idlelib", "lib2to3", "msilib", "pydoc_data", "site-packages", "test", "turtledemo", "venv"}
library = pathlib.Path(sys.argv[1])
with zipfile.ZipFile(sys.argv[2], "w") as archive, tempfile.TemporaryDirectory() as folder:
    for source in sorted(library.rglob("*.py")):
        name = source.relative_to(library)
        if name.parts[0] not in unused:
            compiled = py_compile.compile(source, f"{folder}/module", str(name), doraise=True,
                                          invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
            archive.write(compiled, name.with_suffix(".pyc"))
PYTHON
