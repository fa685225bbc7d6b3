"""Build the wheel as a release would, check its files, and run the demo from it."""

import os
import subprocess
import sys
import sysconfig
import tempfile
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# In the wheel, these are below wikisense/.
BUNDLED_DIRECTORIES = ("dbt_project", "etl", "migrations")


def list_tracked_files() -> set[str]:
    """Return the files of the product, named as the wheel should name them."""
    listing = ["git", "ls-files", "-z", "wikisense", *BUNDLED_DIRECTORIES]
    paths = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")[:-1]
    return {
        path if path.startswith("wikisense/") else f"wikisense/{path}"
        for path in paths
        if not (ROOT / path).is_symlink()
        and not Path(path).name.startswith(".")
        and not path.endswith(".md")
    }


def run_command(*command: str | Path, cwd: Path) -> str:
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def check_contents(wheel: Path) -> list[str]:
    with zipfile.ZipFile(wheel) as archive:
        built = {name for name in archive.namelist() if ".dist-info/" not in name}
    errors = [f"The wheel lacks {name}" for name in sorted(list_tracked_files() - built)]
    top_level_names = {name.partition("/")[0] for name in built} - {"wikisense"}
    return errors + [f"The wheel has the top-level name {name}" for name in sorted(top_level_names)]


def install_wheel(wheel: Path, prefix: Path) -> None:
    """Make an environment that has the wheel, and borrows its dependencies from this one."""
    venv.create(prefix, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", prefix / "bin" / "python"]
    run_command(*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel, cwd=prefix)
    # The .pth files of a directory named here are not read, so the editable checkout stays out.
    [packages] = prefix.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))


def list_files(*directories: Path) -> set[tuple[Path, int]]:
    """Return each file with the time of its last change, but for Python's own bytecode."""
    paths = (path for directory in directories for path in directory.rglob("*") if path.is_file())
    return {(path, path.stat().st_ctime_ns) for path in paths if path.suffix != ".pyc"}


def check_demo(prefix: Path, scratch: Path) -> list[str]:
    cwd = scratch / "another directory"
    cwd.mkdir()
    script = "import wikisense; print(wikisense.__file__, end='')"
    imported = run_command(prefix / "bin" / "python", "-c", script, cwd=cwd)
    if not Path(imported).is_relative_to(prefix):
        return [f"Python imports {imported}, and not the wheel"]

    before = list_files(prefix, cwd)
    try:
        output = run_command(prefix / "bin" / "wikisense", "demo", cwd=cwd)
    finally:
        run_command(prefix / "bin" / "wikisense", "db", "stop", cwd=cwd)
    changed = {path for path, _ in before ^ list_files(prefix, cwd)}
    errors = [f"The demo changed {path}" for path in sorted(changed)]
    if "Bar (music)" not in output:
        errors.append(f"The demo did not find Bar (music):\n{output}")
    return errors


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        for name in list(os.environ):
            if name.startswith(("PYTHONPATH", "WIKISENSE_", "PG", "DBT_")):
                del os.environ[name]
        os.environ["WIKISENSE_HOME"] = str(scratch / "home")
        run_command(
            sys.executable,
            "-m",
            "build",
            "--installer",
            "uv",
            "--outdir",
            scratch,
            ROOT,
            cwd=scratch,
        )
        [wheel] = scratch.glob("*.whl")
        install_wheel(wheel, scratch / "venv")
        if errors := check_contents(wheel) or check_demo(scratch / "venv", scratch):
            sys.exit("\n".join(errors))
    print("The wheel holds every file, and its demo runs and changes none of them.")


if __name__ == "__main__":
    main()
