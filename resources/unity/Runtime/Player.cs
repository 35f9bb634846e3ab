using System;
using static Stirrup.Native;

namespace Stirrup
{
    /// <summary>One player's keys, contexts and actions.</summary>
    public sealed class Player : Handle
    {
        /// <summary>With no world. Tick it yourself.</summary>
        public Player(Bundle bundle) { Check(stirrupCreatePlayer(bundle.Pointer, out Pointer, Error)); }

        internal Player(World world, int index) { Check(stirrupOpenPlayer(world.Pointer, index, out Pointer, Error)); }

        public void SetKey(Id key, double x, double y = 0) =>
            Check(stirrupSetKey(Pointer, key, x, y, Error));

        public void FeedAction(Id action, Vector value) =>
            Check(stirrupFeedAction(Pointer, action, value, Error));

        public void AddContext(Id context, int priority = 0) =>
            Check(stirrupAddContext(Pointer, context, priority, 1, Error));

        public void RemoveContext(Id context) =>
            Check(stirrupRemoveContext(Pointer, context, 1, Error));

        public void Rebind(Id rebindName, int slot, Id key) =>
            Check(stirrupRebind(Pointer, rebindName, slot, key, Error));

        /// <summary>For the next tick, such as "moveWorld" with a direction, or "startAbility" with an ability.</summary>
        public void Give(Id command, Vector value = default(Vector), Id asset = default(Id), Id section = default(Id)) =>
            Check(stirrupGiveCommand(Pointer, command, asset, section, value, Error));

        public InputAction Action(Id action)
        {
            InputAction result;
            Check(stirrupReadAction(Pointer, action, out result, Error));
            return result;
        }

        /// <summary>Only with no world.</summary>
        public Commands Tick(double dt, bool isPaused = false)
        {
            Commands result;
            Check(stirrupTick(Pointer, dt, isPaused ? 1 : 0, out result, Error));
            return result;
        }

        /// <summary>Only with no world.</summary>
        public void SwapBundle(Bundle bundle) =>
            Check(stirrupSwapPlayerBundle(Pointer, bundle.Pointer, Error));

        protected override void Free() => stirrupFreePlayer(Pointer);
    }
}
