using System;
using System.Runtime.InteropServices;
using static Stirrup.Native;

namespace Stirrup
{
    /// <summary>The studio's own tick, as world.h documents it. Ticking and reading make no garbage.</summary>
    public sealed class World : Handle
    {
        public World(Bundle bundle, Ground ground = null, int tickRate = 60, long seed = 1, Id character = default(Id))
        {
            (ground ?? new Ground()).HandTo((ref GroundData data) =>
                stirrupCreateWorld(bundle.Pointer, ref data, character, tickRate, seed, out Pointer, Error));
        }

        public void SwapGround(Ground ground) =>
            ground.HandTo((ref GroundData data) => stirrupSwapWorldGround(Pointer, ref data, Error));

        public void SwapBundle(Bundle bundle) =>
            Check(stirrupSwapWorldBundle(Pointer, bundle.Pointer, Error));

        /// <summary>Gives the seat. The start is JSON as for a take's player, or null for the spawn.</summary>
        public int AddPlayer(string start = null)
        {
            int result;
            Check(stirrupAddPlayer(Pointer, start, out result, Error));
            return result;
        }

        public void RemovePlayer(int index) =>
            Check(stirrupRemovePlayer(Pointer, index, Error));

        /// <summary>Keep it, and dispose of it.</summary>
        public Player OpenPlayer(int index) => new Player(this, index);

        public Summary Tick()
        {
            Summary result;
            Check(stirrupTickWorld(Pointer, out result, Error));
            return result;
        }

        public WorldEvent Event(int index)
        {
            WorldEvent result;
            Check(stirrupReadEvent(Pointer, index, out result, Error));
            return result;
        }

        public Target Find(Id name)
        {
            Target result;
            Check(stirrupFindTarget(Pointer, name, out result, Error));
            return result;
        }

        public Actor Actor(Target target)
        {
            Actor result;
            Check(stirrupReadActor(Pointer, target, out result, Error));
            return result;
        }

        public View View(int player)
        {
            View result;
            Check(stirrupReadView(Pointer, player, out result, Error));
            return result;
        }

        public Text Trace()
        {
            Text result;
            Check(stirrupTraceWorld(Pointer, out result, Error));
            return result;
        }

        public State State(Target target, string pointer)
        {
            State result;
            Check(stirrupReadState(Pointer, target, pointer, out result, Error));
            return result;
        }

        public void SetState(Target target, string pointer, State state) =>
            Check(stirrupWriteState(Pointer, target, pointer, ref state, Error));

        /// <summary>Gives the number of bytes. It replaces the array if that is null or too short.</summary>
        public int Save(ref byte[] bytes)
        {
            IntPtr saved;
            UIntPtr size;
            Check(stirrupSaveWorld(Pointer, out saved, out size, Error));
            if (bytes == null || bytes.Length < (int)size)
                bytes = new byte[2 * (int)size];
            Marshal.Copy(saved, bytes, 0, (int)size);
            return (int)size;
        }

        public void Restore(byte[] bytes, int size) =>
            Check(stirrupRestoreWorld(Pointer, bytes, (UIntPtr)Math.Min(Math.Max(size, 0), bytes.Length), Error));

        public void MoveBox(Id name, Vector center) =>
            Check(stirrupMoveBox(Pointer, name, center, Error));

        public void Teleport(Target target, Vector feet, double facing = 0) =>
            Check(stirrupTeleport(Pointer, target, feet, facing, Error));

        public void DealDamage(Target target, Damage damage) =>
            Check(stirrupDealDamage(Pointer, target, ref damage, Error));

        public void SetTag(Target target, Id tag, bool isGranted) =>
            Check(stirrupSetTag(Pointer, target, tag, isGranted ? 1 : 0, Error));

        public bool HasTag(Target target, Id tag)
        {
            int isHeld;
            Check(stirrupHasTag(Pointer, target, tag, out isHeld, Error));
            return isHeld != 0;
        }

        public void SetConditions(Target target, Condition[] conditions) =>
            Check(stirrupSetConditions(Pointer, target, conditions, (UIntPtr)conditions.Length, Error));

        /// <summary>For a game that keeps its own movement: before each tick.</summary>
        public void SetBody(Target target, Movement body) =>
            Check(stirrupSetBody(Pointer, target, ref body, Error));

        public void ReleaseBody(Target target) =>
            Check(stirrupSetBody(Pointer, target, IntPtr.Zero, Error));

        public Wish Wish(Target target)
        {
            Wish result;
            Check(stirrupReadWish(Pointer, target, out result, Error));
            return result;
        }

        protected override void Free() => stirrupFreeWorld(Pointer);
    }
}
