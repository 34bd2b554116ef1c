"""No module imports itself by any road. Imports under `TYPE_CHECKING` or in a function count."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def require_no_circle(*packages):
    graph = grimp.build_graph(*packages, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    TopologicalSorter(imports).prepare()


def test_no_modules_import_each_other():
    require_no_circle("bot", "rules")


def test_a_circle_behind_type_checking_is_noticed(tmp_path, monkeypatch):
    (package := tmp_path / "circle").mkdir()
    (package / "__init__.py").touch()
    (package / "hen.py").write_text("from circle import egg")
    (package / "egg.py").write_text("if TYPE_CHECKING:\n    from circle import hen")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CycleError):
        require_no_circle("circle")
