/** The editor's Python script. It reads what to make from Data/Import.json. */
export const IMPORT_SCRIPT = `"""Written by PCG Forge. Makes or updates a data table for each kind, and a data asset for each resource.

Build the headers in Source first. Then, in the editor, choose Tools > Execute Python Script and pick this file.
"""
import json
import os

import unreal

DATA = os.path.join(os.path.dirname(os.path.abspath(__file__)), "Data")
LIBRARY = unreal.EditorAssetLibrary
# Marks the assets that this script made, so that it never changes anyone else's.
TAG = "PcgForgeId"
STATE_TAG = "PcgForgeState"


def read(name):
    with open(os.path.join(DATA, name), encoding="utf-8-sig") as file:
        return file.read()


def type_named(name):
    if not hasattr(unreal, name):
        raise RuntimeError(name + " is not compiled. Put the bundle in a C++ module, build, and restart the editor.")
    return getattr(unreal, name)


def load_or_create(path, owner, asset_class, factory):
    """Returns the asset, and whether it is new."""
    if LIBRARY.does_asset_exist(path):
        asset = LIBRARY.load_asset(path)
        if LIBRARY.get_metadata_tag(asset, TAG) != owner:
            raise RuntimeError(path + " exists, and is not " + owner + ". Rename or delete it, and import again.")
        return asset, False
    folder, name = path.rsplit("/", 1)
    asset = unreal.AssetToolsHelpers.get_asset_tools().create_asset(name, folder, asset_class, factory)
    if asset is None:
        raise RuntimeError("Cannot make " + path + ". See the output log.")
    LIBRARY.set_metadata_tag(asset, TAG, owner)
    return asset, True


def save(asset):
    if not LIBRARY.save_loaded_asset(asset, False):
        raise RuntimeError("Cannot save " + asset.get_path_name() + ". Check it out, or make it writable.")


def import_sound(sound):
    path = sound["asset"]
    if LIBRARY.does_asset_exist(path):
        asset, _ = load_or_create(path, sound["file"], None, None)
        if LIBRARY.get_metadata_tag(asset, STATE_TAG) == sound["state"]:
            return
    task = unreal.AssetImportTask()
    task.set_editor_property("filename", os.path.join(os.path.dirname(DATA), sound["file"]))
    task.set_editor_property("destination_path", path.rsplit("/", 1)[0])
    task.set_editor_property("automated", True)
    task.set_editor_property("replace_existing", True)
    unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])
    if not LIBRARY.does_asset_exist(path):
        raise RuntimeError("Cannot import " + sound["file"] + ". Export the clips as WAV.")
    asset = LIBRARY.load_asset(path)
    LIBRARY.set_metadata_tag(asset, TAG, sound["file"])
    LIBRARY.set_metadata_tag(asset, STATE_TAG, sound["state"])
    save(asset)


def import_kind(kind):
    table_factory = unreal.DataTableFactory()
    table_factory.set_editor_property("struct", type_named(kind["row"]).static_struct())
    table, _ = load_or_create(kind["table"], kind["row"], unreal.DataTable, table_factory)
    if not unreal.DataTableFunctionLibrary.fill_data_table_from_json_string(table, read(kind["data"])):
        raise RuntimeError(kind["data"] + " does not fit " + kind["row"] + ". Build the headers again, and restart the editor.")
    save(table)

    asset_class = type_named(kind["asset"])
    factory = unreal.DataAssetFactory()
    factory.set_editor_property("data_asset_class", asset_class)
    changed = 0
    with unreal.ScopedSlowTask(len(kind["assets"]), "Importing " + kind["data"]) as task:
        task.make_dialog()
        for row_name, path in kind["assets"].items():
            task.enter_progress_frame(1)
            asset, is_new = load_or_create(path, row_name, asset_class, factory)
            if asset.copy_from_table(table, row_name) or is_new:
                save(asset)
                changed += 1
    unreal.log("%s: %d assets, %d made or updated." % (kind["table"], len(kind["assets"]), changed))


def report_leftovers(plan):
    """Deleting an asset from a script would clear references to it unseen, so that is left to a person."""
    current = {path for kind in plan["kinds"] for path in [kind["table"], *kind["assets"].values()]}
    current.update(sound["asset"] for sound in plan["sounds"])
    for object_path in LIBRARY.list_assets(plan["folder"], True, False):
        path = str(object_path).split(".")[0]
        if path not in current and LIBRARY.get_metadata_tag(LIBRARY.load_asset(path), TAG):
            unreal.log_warning(path + " is no longer in the bundle. Delete it once nothing refers to it.")


def main():
    plan = json.loads(read("Import.json"))
    for sound in plan["sounds"]:
        import_sound(sound)
    for kind in plan["kinds"]:
        import_kind(kind)
    report_leftovers(plan)


main()
`;
