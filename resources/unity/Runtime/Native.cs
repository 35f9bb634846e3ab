using System;
using System.Runtime.InteropServices;

namespace Stirrup
{
    public sealed class StirrupException : Exception
    {
        public readonly Result Result;

        internal StirrupException(Result result, string message) : base(message) { Result = result; }
    }

    /// <summary>Owns something of the library's. Dispose of it: no finalizer does.</summary>
    public abstract class Handle : IDisposable
    {
        internal IntPtr Pointer;

        protected abstract void Free();

        public void Dispose()
        {
            Free();
            Pointer = IntPtr.Zero;
        }
    }

    struct GroundData
    {
        public Id Level;
        public IntPtr Scene, Additions, MovedBoxes;
        public UIntPtr MovedBoxCount;
    }

    static class Native
    {
        const string Library = "stirrup";
        const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;
        const int ErrorSize = 512;

        [ThreadStatic] static IntPtr error;

        /// <summary>This thread's StirrupError.</summary>
        public static IntPtr Error => error != IntPtr.Zero ? error : error = Marshal.AllocHGlobal(ErrorSize);

        public static void Check(Result result)
        {
            if (result != Result.Ok)
                throw new StirrupException(result, Marshal.PtrToStringUTF8(Error + sizeof(int)));
        }

        [DllImport(Library)] public static extern Id stirrupId([MarshalAs(Utf8)] string name);
        [DllImport(Library)] public static extern Id stirrupId(IntPtr name);
        [DllImport(Library)] public static extern void stirrupFreeBundle(IntPtr handle);
        [DllImport(Library)] public static extern void stirrupFreeScene(IntPtr handle);
        [DllImport(Library)] public static extern void stirrupFreePlayer(IntPtr handle);
        [DllImport(Library)] public static extern void stirrupFreeWorld(IntPtr handle);
        [DllImport(Library)] public static extern Result stirrupParseBundle(byte[] bytes, UIntPtr size, out IntPtr bundle, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupReadField(IntPtr bundle, Id asset, [MarshalAs(Utf8)] string pointer, out Value value, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupLookUp(IntPtr bundle, Id table, Condition[] conditions, UIntPtr count, out Row row, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupLookUpManner(IntPtr bundle, Id table, Condition[] conditions, UIntPtr count, out Manner manner, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupReadSection(IntPtr bundle, Id montage, Id section, out Section result, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupReadRootMotion(IntPtr bundle, Id montage, Id section, double from, double to, out RootMotion motion, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupCreateTaggedScene(Vector[] corners, IntPtr[] surfaces, UIntPtr triangles, out IntPtr scene, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupCreatePlayer(IntPtr bundle, out IntPtr player, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupSwapPlayerBundle(IntPtr player, IntPtr bundle, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupAddContext(IntPtr player, Id context, int priority, int ignoreHeldKeys, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupRemoveContext(IntPtr player, Id context, int ignoreHeldKeys, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupRebind(IntPtr player, Id rebindName, int slot, Id key, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupSetKey(IntPtr player, Id key, double x, double y, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupFeedAction(IntPtr player, Id action, Vector value, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupGiveCommand(IntPtr player, Id command, Id asset, Id section, Vector value, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupTick(IntPtr player, double dt, int isPaused, out Commands commands, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupReadAction(IntPtr player, Id action, out InputAction state, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupCreateWorld(IntPtr bundle, ref GroundData ground, Id character, int tickRate, long seed, out IntPtr world, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupSwapWorldBundle(IntPtr world, IntPtr bundle, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupSwapWorldGround(IntPtr world, ref GroundData ground, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupAddPlayer(IntPtr world, [MarshalAs(Utf8)] string start, out int index, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupRemovePlayer(IntPtr world, int index, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupOpenPlayer(IntPtr world, int index, out IntPtr player, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupTickWorld(IntPtr world, out Summary summary, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupFindTarget(IntPtr world, Id name, out Target target, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupReadActor(IntPtr world, Target target, out Actor actor, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupReadView(IntPtr world, int player, out View view, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupReadEvent(IntPtr world, int index, out WorldEvent result, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupTraceWorld(IntPtr world, out Text line, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupReadState(IntPtr world, Target target, [MarshalAs(Utf8)] string pointer, out State state, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupWriteState(IntPtr world, Target target, [MarshalAs(Utf8)] string pointer, ref State state, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupSaveWorld(IntPtr world, out IntPtr bytes, out UIntPtr size, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupRestoreWorld(IntPtr world, byte[] bytes, UIntPtr size, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupMoveBox(IntPtr world, Id name, Vector center, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupTeleport(IntPtr world, Target target, Vector feet, double facing, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupDealDamage(IntPtr world, Target target, ref Damage damage, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupSetTag(IntPtr world, Target target, Id tag, int isGranted, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupHasTag(IntPtr world, Target target, Id tag, out int isHeld, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupSetConditions(IntPtr world, Target target, Condition[] conditions, UIntPtr count, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupSetBody(IntPtr world, Target target, ref Movement body, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupSetBody(IntPtr world, Target target, IntPtr none, IntPtr error);
        [DllImport(Library)] public static extern Result stirrupReadWish(IntPtr world, Target target, out Wish wish, IntPtr error);
    }
}
