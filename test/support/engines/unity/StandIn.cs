// The little of Unity that the exports use, written from its documentation. Assets are kept on disk between runs.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace UnityEngine.Tilemaps
{
    public class TileBase : ScriptableObject { }

    public class Tilemap : Object
    {
        readonly Dictionary<Vector3Int, TileBase> tiles = new();
        public void SetTile(Vector3Int position, TileBase tile) => tiles[position] = tile;
        public TileBase GetTile(Vector3Int position) => tiles.GetValueOrDefault(position);
        public void ClearAllTiles() => tiles.Clear();
        public Vector3 GetCellCenterWorld(Vector3Int position) => new() { x = position.x + 0.5f, y = position.y + 0.5f };
    }
}

namespace UnityEngine
{
    public struct Vector3 { public float x, y, z; }

    public struct Vector3Int
    {
        public int x, y, z;
        public Vector3Int(int x, int y, int z) => (this.x, this.y, this.z) = (x, y, z);
    }

    [AttributeUsage(AttributeTargets.Method)] public class ContextMenu : Attribute { public ContextMenu(string itemName) { } }

    public class Object
    {
        public string name { get; set; } = "";
        public int hideFlags { get; set; }
        internal string Guid;
        public static void DestroyImmediate(Object gone) { }
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => (T)CreateInstance(typeof(T));
        public static ScriptableObject CreateInstance(Type type) => (ScriptableObject)Activator.CreateInstance(type);
    }

    public class MonoBehaviour : Object { }
    public class Sprite : Object { }
    public class AudioClip : Object { }
    public class GameObject : Object { }
    [AttributeUsage(AttributeTargets.Field)] public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    [AttributeUsage(AttributeTargets.Field)] public class TextAreaAttribute : Attribute { }
    [AttributeUsage(AttributeTargets.Field)] public class HideInInspector : Attribute { }
    [AttributeUsage(AttributeTargets.Class)] public class CreateAssetMenuAttribute : Attribute { public string fileName, menuName; }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
        public static void LogWarning(object message, Object context = null) => Console.WriteLine("Warning: " + message);
    }

    public static class JsonUtility
    {
        public static T FromJson<T>(string json) => (T)Convert(new Parser(json).Value(), typeof(T));
        public static void FromJsonOverwrite(string json, object target) => Fill((Dictionary<string, object>)new Parser(json).Value(), target);
        public static string ToJson(object value) => Record(value, one => Quote(one.Guid), null);

        public static string Record(object value, Func<Object, string> refer, Func<object, string> more) =>
            "{" + string.Join(",", FieldsOf(value.GetType()).Select(field => Quote(field.Name) + ":" + Write(field.GetValue(value), refer, more))) + more?.Invoke(value) + "}";

        public static string Write(object value, Func<Object, string> refer, Func<object, string> more) => value switch
        {
            null => "null",
            string text => Quote(text),
            bool flag => flag ? "true" : "false",
            IFormattable number => number.ToString(null, CultureInfo.InvariantCulture),
            Object other => refer(other),
            IDictionary table => "{" + string.Join(",", table.Keys.Cast<string>().Select(key => Quote(key) + ":" + Write(table[key], refer, more))) + "}",
            IList list => "[" + string.Join(",", list.Cast<object>().Select(entry => Write(entry, refer, more))) + "]",
            _ => Record(value, refer, more),
        };

        public static string Quote(string text) => "\"" + Regex.Replace(text, "[^ !#-\\[\\]-~]", sign => "\\u" + ((int)sign.Value[0]).ToString("x4")) + "\"";

        static readonly Dictionary<Type, FieldInfo[]> Known = new();

        // Unity skips in silence what it cannot serialise. This throws.
        static FieldInfo[] FieldsOf(Type owner)
        {
            if (Known.TryGetValue(owner, out var known)) return known;
            var fields = owner.GetFields(BindingFlags.Public | BindingFlags.Instance).Where(field => !field.IsNotSerialized).ToArray();
            foreach (var field in fields)
            {
                var isList = field.FieldType.IsGenericType && field.FieldType.GetGenericTypeDefinition() == typeof(List<>);
                var type = isList ? field.FieldType.GetGenericArguments()[0] : field.FieldType;
                if (type.IsGenericType || !(type.IsSerializable || type.IsSubclassOf(typeof(Object)))) throw new Exception("Unity cannot serialise " + field);
            }
            return Known[owner] = fields;
        }

        static object Fill(Dictionary<string, object> given, object target)
        {
            foreach (var field in FieldsOf(target.GetType()))
                if (given.TryGetValue(field.Name, out var value)) field.SetValue(target, Convert(value, field.FieldType));
            return target;
        }

        static object Convert(object value, Type type)
        {
            if (value == null) return null;
#if UNITY_EDITOR
            if (type.IsSubclassOf(typeof(Object))) return UnityEditor.AssetDatabase.LoadAssetAtPath(UnityEditor.AssetDatabase.GUIDToAssetPath((string)value), type);
#endif
            if (value is Dictionary<string, object> fields) return Fill(fields, Activator.CreateInstance(type));
            if (!(value is List<object> entries)) return System.Convert.ChangeType(value, type, CultureInfo.InvariantCulture);
            var list = (IList)Activator.CreateInstance(type);
            foreach (var entry in entries) list.Add(Convert(entry, type.GetGenericArguments()[0]));
            return list;
        }

        class Parser
        {
            static readonly Regex Token = new("\\G\\s*(\"(?:[^\"\\\\]+|\\\\.)*\"|[-+.\\w]+|\\S)");
            readonly string text;
            int at;

            public Parser(string text) => this.text = text;

            string Next()
            {
                var match = Token.Match(text, at);
                at += match.Length;
                return match.Success ? match.Groups[1].Value : throw new ArgumentException("JSON parse error");
            }

            public object Value() => Value(Next());

            object Value(string token)
            {
                if (token[0] == '"') return Regex.Unescape(token.Substring(1, token.Length - 2));
                if (token == "[")
                {
                    var list = new List<object>();
                    for (token = Next(); token != "]"; token = Next()) if (token != ",") list.Add(Value(token));
                    return list;
                }
                if (token != "{") return token == "null" ? null : token == "true" || token == "false" ? token == "true" : (object)double.Parse(token, CultureInfo.InvariantCulture);
                var fields = new Dictionary<string, object>();
                for (token = Next(); token != "}"; token = Next()) if (token != "," && Next() == ":") fields[(string)Value(token)] = Value();
                return fields;
            }
        }
    }
}

// A player is built without the editor's types.
#if UNITY_EDITOR
namespace UnityEditor
{
    using UnityEngine;

    public class AssetPostprocessor { }
    public enum ImportAssetOptions { Default, ForceSynchronousImport }
    [AttributeUsage(AttributeTargets.Method)] public class MenuItem : Attribute { public MenuItem(string itemName) { } }

    public static class EditorApplication
    {
        public delegate void CallbackFunction();
        public static CallbackFunction delayCall;
        public static bool isCompiling => false;
        public static bool isPlayingOrWillChangePlaymode => false;
    }

    public static class Selection
    {
        public static Object activeObject = new Localization.StringTableCollection();
    }

    namespace Localization
    {
        public class StringTableCollection : Object { }
    }

    namespace Localization.Plugins.CSV
    {
        // The package takes each cell as it stands. This one keeps what it was given, for a test to read.
        public static class Csv
        {
            public static void ImportInto(TextReader reader, StringTableCollection collection, IList<object> columnMappings, bool createUndo = false) => throw new NotSupportedException();
            public static void ImportInto(TextReader reader, StringTableCollection collection, bool createUndo = false, object reporter = null, bool removeMissingEntries = false) => File.WriteAllText("Assets/Table.txt", reader.ReadToEnd());
        }
    }

    public static class EditorUtility
    {
        public static string OpenFilePanel(string title, string directory, string extension) => Directory.GetFiles(directory, "*." + extension).Single();
        public static void SetDirty(Object asset) => AssetDatabase.Dirty.Add(asset);
    }

    public static class AssetDatabase
    {
        const string Data = "  data: ";
        internal static readonly HashSet<Object> Dirty = new();
        static readonly Dictionary<string, string> Paths = new(), Guids = new();
        static readonly Dictionary<string, Object> Loaded = new();

        // As in Unity, a file is unknown until a refresh, which gives it a random GUID unless its .meta has one.
        public static void Refresh(ImportAssetOptions options = ImportAssetOptions.Default)
        {
            Paths.Clear();
            foreach (var file in Directory.GetFiles("Assets", "*", SearchOption.AllDirectories))
            {
                if (file.EndsWith(".meta") || Path.GetFileName(file).StartsWith(".")) continue;
                if (!File.Exists(file + ".meta")) File.WriteAllText(file + ".meta", "fileFormatVersion: 2\nguid: " + Guid.NewGuid().ToString("N") + "\n");
                var path = file.Replace('\\', '/');
                Paths.Add(Guids[path] = Regex.Match(File.ReadAllText(file + ".meta"), "guid: ([0-9a-f]{32})\n").Groups[1].Value, path);
            }
        }

        public static string GUIDToAssetPath(string guid) => Paths.TryGetValue(guid, out var path) ? path : "";
        public static string GenerateUniqueAssetPath(string path) => File.Exists(path) ? GenerateUniqueAssetPath(path.Replace(".asset", " 1.asset")) : path;
        public static T LoadAssetAtPath<T>(string path) where T : Object => (T)LoadAssetAtPath(path, typeof(T));
        public static string GetAssetPath(Object asset) => GUIDToAssetPath(asset.Guid);

        public static Object LoadAssetAtPath(string path, Type type)
        {
            if (!Guids.TryGetValue(path, out var guid)) return null;
            if (!Loaded.TryGetValue(guid, out var asset))
            {
                var text = File.ReadAllText(path);
                var script = Path.GetFileNameWithoutExtension(GUIDToAssetPath(Regex.Match(text, "m_Script: .*guid: (\\w+)").Groups[1].Value));
                var actual = path.EndsWith(".png") ? typeof(Sprite) : path.EndsWith(".wav") ? typeof(AudioClip) : path.EndsWith(".prefab") ? typeof(GameObject) : script == "" ? null : Assembly.GetEntryAssembly().GetType(script);
                if (actual == null) return null;
                asset = Loaded[guid] = (Object)Activator.CreateInstance(actual);
                (asset.name, asset.Guid) = (Path.GetFileNameWithoutExtension(path), guid);
                if (text.Contains(Data)) JsonUtility.FromJsonOverwrite(text.Substring(text.IndexOf(Data) + Data.Length), asset);
            }
            return type.IsInstanceOfType(asset) ? asset : null;
        }

        public static void SaveAssets()
        {
            foreach (var asset in Dirty)
                File.WriteAllText(GetAssetPath(asset), File.ReadAllText(GetAssetPath(asset)).Split(Data)[0] + Data + JsonUtility.ToJson(asset) + "\n");
            Dirty.Clear();
        }

        public static bool MoveAssetToTrash(string path)
        {
            File.Delete(path);
            File.Delete(path + ".meta");
            return Paths.Remove(Guids[path]) && Guids.Remove(path);
        }
    }
}
#endif
