// Uses the package's wrapper as a game would: Checks.exe replay|calls|sizes BUNDLE.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Runtime.InteropServices;
using Stirrup;

static class Checks
{
    static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);

    static void Expect(bool isSo, string what)
    {
        if (!isSo)
            throw new Exception("It is not so that " + what);
    }

    static void PrintTick(World world, Summary summary)
    {
        var feet = new List<string>();
        var events = new List<string>();
        for (int index = 0; index < summary.Players; ++index)
        {
            Vector one = world.Actor(Target.Player(index)).Movement.Feet;
            feet.Add(FormattableString.Invariant($"[{one.X:G17}, {one.Y:G17}, {one.Z:G17}]"));
        }
        for (int index = 0; index < summary.Events; ++index)
            if ((world.Event(index).Flags & EventFlags.NotTraced) == 0)
                events.Add($"[\"{world.Event(index).Type}\", \"{world.Event(index).Ability}\"]");
        Console.WriteLine("{\"feet\": [" + string.Join(",", feet) + "], \"events\": [" + string.Join(",", events) +
            "], \"trace\": " + world.Trace() + "}");
    }

    static void Replay(Bundle bundle)
    {
        World world = null;
        var players = new List<Player>();
        for (string line; (line = Console.ReadLine()) != null;)
        {
            string[] words = line.Split(' ');
            if (words[0] == "world")
            {
                world?.Dispose();
                players.ForEach(player => player.Dispose());
                players.Clear();
                world = new World(bundle, null, int.Parse(words[1]), long.Parse(words[2]));
            }
            else if (words[0] == "player")
                players.Add(world.OpenPlayer(world.AddPlayer(line.Substring("player ".Length))));
            else if (words[0] == "key")
                players[int.Parse(words[1])].SetKey(words[2], Number(words[3]), Number(words[4]));
            else
                PrintTick(world, world.Tick());
        }
    }

    static void Calls(Bundle bundle)
    {
        var ground = new Ground
        {
            Corners = new[] { new Vector(-9000, -9000, 50), new Vector(9000, -9000, 50), new Vector(0, 9000, 50) },
            Surfaces = new[] { "grass" },
            Additions = "{\"objects\": [{\"type\": \"dummy\", \"name\": \"Pösti\", \"position\": [150, 0, 50]}," +
                "{\"type\": \"box\", \"name\": \"Lift\", \"center\": [0, 900, 0]}]}",
            MovedBoxes = new[] { "Lift" }
        };
        var world = new World(bundle, ground);
        Target hero = Target.Player(world.AddPlayer("{\"position\": [0, 0, 50]}")), post = world.Find("Pösti");
        Player player = world.OpenPlayer(hero.Index);
        Id light = "GA_Light", start = "startAbility", lift = "Lift", hit = "hit", mouse = "MouseX", look = "IA_Look";
        byte[] saved = null;
        int size = world.Save(ref saved), hits = 0;
        long garbage = 0;
        for (int round = 0; round < 2; ++round)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            world.Restore(saved, size);
            player.Give(start, default(Vector), light);
            for (int tick = 0; tick < 60; ++tick)
            {
                player.SetKey(mouse, 0);
                world.MoveBox(lift, new Vector(0, 900, tick));
                for (int count = world.Tick().Events, index = 0; index < count; ++index)
                    hits += world.Event(index).Type.Id == hit ? 1 : 0;
                player.Action(look);
                world.Actor(hero);
                world.View(hero.Index);
                world.State(hero, "/abilities/attributes/stamina/value");
            }
            garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        }
        Expect(hits == 2 && world.Actor(post).Health < 100, "each round's blow lands");
        Expect(world.Actor(post).Name.ToString() == "Pösti", "names are UTF-8");
        world.DealDamage(hero, new Damage { Amount = 5 });
        world.SetBody(hero, new Movement { Feet = new Vector(0, 0, 700), Mode = Modes.Falling });
        world.Tick();
        Expect(world.Actor(hero).Health == 95 && world.HasTag(hero, "Mode.Falling"), "the game acts on the world");
        Expect(world.Wish(hero).GravityScale > 0, "a wish is read");
        Expect(bundle.Section("AM_Fists", "Full").WindowCount == 2, "a section is read");
        try
        {
            world.Restore(saved, size - 1);
            Expect(false, "a short snapshot is refused");
        }
        catch (StirrupException refusal)
        {
            Expect(refusal.Result == Result.BadSnapshot && refusal.Message.Contains("cut short"), "it says why");
        }
        Console.WriteLine("garbage " + garbage);
    }

    static void Main(string[] arguments)
    {
        var bundle = new Bundle(File.ReadAllBytes(arguments[1]));
        if (arguments[0] == "replay")
            Replay(bundle);
        else if (arguments[0] == "calls")
            Calls(bundle);
        else
            foreach (Type type in typeof(World).Assembly.GetTypes())
                if (type.Namespace == "Stirrup" && type.IsValueType && !type.IsEnum && !type.IsNested && type != typeof(Text))
                    Console.WriteLine(type.Name + " " + Marshal.SizeOf(type));
    }
}
