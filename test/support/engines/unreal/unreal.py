"""The little of Unreal's Python API that the import script uses. Saved assets are kept in the file UNREAL_CONTENT."""
import json
import os
from unittest.mock import MagicMock

_FILE = os.environ["UNREAL_CONTENT"]
with open(_FILE, encoding="utf-8") as _file:
    _saved = json.load(_file)

log = print
ScopedSlowTask = MagicMock()


def log_warning(message):
    print("Warning:", message)


class Object:
    def __init__(self, path="", state=None):
        self.path = path
        self.state = json.loads(json.dumps(state or {}))

    @classmethod
    def static_struct(cls):
        return cls.__name__

    def set_editor_property(self, name, value):
        self.state[name] = value

    def get_path_name(self):
        return self.path

    def copy_from_table(self, table, row_name):
        before = self.state.get("row")
        self.state["row"] = table.state["rows"][row_name]
        return before != self.state["row"]


for _name in ["AssetImportTask", "DataTable", "DataTableFactory", "DataAssetFactory", *os.environ["UNREAL_TYPES"].split()]:
    globals()[_name] = type(_name, (Object,), {})


class AssetToolsHelpers:
    @classmethod
    def get_asset_tools(cls):
        return cls

    @staticmethod
    def create_asset(name, folder, asset_class, factory):
        return Object(folder + "/" + name, {"class": asset_class.__name__, "struct": factory.state.get("struct")})

    @staticmethod
    def import_asset_tasks(tasks):
        for task in tasks:
            file = task.state["filename"]
            name = os.path.splitext(os.path.basename(file))[0]
            _saved[task.state["destination_path"] + "/" + name] = {"class": "SoundWave", "bytes": os.path.getsize(file)}


class DataTableFunctionLibrary:
    @staticmethod
    def fill_data_table_from_json_string(table, text):
        table.state["rows"] = {row["Name"]: row for row in json.loads(text)}
        return True


class EditorAssetLibrary:
    does_asset_exist = staticmethod(lambda path: path in _saved)
    load_asset = staticmethod(lambda path: Object(path, _saved[path]))
    get_metadata_tag = staticmethod(lambda asset, tag: asset.state.get(tag, ""))
    set_metadata_tag = staticmethod(Object.set_editor_property)

    @staticmethod
    def list_assets(folder, recursive, include_folder):
        return [path + "." + path.split("/")[-1] for path in _saved if path.startswith(folder + "/")]

    @staticmethod
    def save_loaded_asset(asset, only_if_is_dirty):
        _saved[asset.path] = asset.state
        with open(_FILE, "w", encoding="utf-8") as file:
            json.dump(_saved, file)
        return True
