// One session of the stand-in editor: "open", "call Class.Method" or "dump File Class-or-asset...".
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

static class StandInEditor
{
    const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
    static readonly Assembly Game = typeof(StandInEditor).Assembly;

    static void Main(string[] arguments)
    {
        // As on a machine set to German.
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        (culture.NumberFormat.NumberDecimalSeparator, culture.NumberFormat.NumberGroupSeparator) = (",", ".");
        CultureInfo.CurrentCulture = culture;
        AssetDatabase.Refresh();
        if (arguments[0] == "open")
        {
            var none = new string[0];
            foreach (var type in Game.GetTypes().Where(one => one.IsSubclassOf(typeof(AssetPostprocessor))))
                type.GetMethod("OnPostprocessAllAssets", Statics).Invoke(null, new object[] { none, none, none, none, true });
            EditorApplication.delayCall?.Invoke();
        }
        else if (arguments[0] == "call") Game.GetType(arguments[1]).GetMethod(arguments[2], Statics).Invoke(null, null);
        else File.WriteAllText(arguments[1], "[" + string.Join(",", arguments.Skip(2).Select(Dump)) + "]");
    }

    static string Dump(string name)
    {
        var content = name.EndsWith(".asset") ? AssetDatabase.LoadAssetAtPath<ScriptableObject>(name) : ScriptableObject.CreateInstance(Game.GetType(name));
        var all = content.GetType().GetFields().Select(field => field.GetValue(content)).OfType<IList>().SelectMany(list => list.Cast<object>()).Where(one => !(one is string)).ToList();
        foreach (var one in all)
        {
            var find = content.GetType().GetMethods().Single(method => method.ReturnType == one.GetType());
            var wanted = new[] { TextOf(one, "id"), name.EndsWith(".asset") ? TextOf(one, "key") : "" };
            if (wanted.Any(id => id != "" && find.Invoke(content, new object[] { id }) != one)) throw new Exception("The look-up misses " + wanted[0]);
        }
        return "[" + string.Join(",", all.Select(one => JsonUtility.Record(one, Refer, LookUps))) + "]";
    }

    static string TextOf(object owner, string field) => (string)owner.GetType().GetField(field).GetValue(owner);

    static string Refer(UnityEngine.Object other) => JsonUtility.Quote(other is ScriptableObject ? TextOf(other, "id") : AssetDatabase.GetAssetPath(other));

    static string LookUps(object owner)
    {
        if (!(owner.GetType().GetMethod("ToDictionary")?.Invoke(owner, null) is Dictionary<string, object> byKey)) return "";
        var numbers = byKey.Keys.ToDictionary(key => key, key => owner.GetType().GetMethod("GetNumber").Invoke(owner, new object[] { key }));
        return ",\"$byKey\":" + JsonUtility.Write(byKey, null, null) + ",\"$numberByKey\":" + JsonUtility.Write(numbers, null, null);
    }
}
