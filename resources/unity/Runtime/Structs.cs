// The structs of stirrup.h and world.h, which document each field. Units are centimetres, seconds and degrees.
using System;
using System.Runtime.InteropServices;

namespace Stirrup
{
    /// <summary>Stands for a name. Make each once, since that is the part that costs.</summary>
    public struct Id : IEquatable<Id>
    {
        public ulong Value;

        public static implicit operator Id(string name) => string.IsNullOrEmpty(name) ? default(Id) : Native.stirrupId(name);
        public static bool operator ==(Id one, Id other) => one.Value == other.Value;
        public static bool operator !=(Id one, Id other) => one.Value != other.Value;
        public bool Equals(Id other) => this == other;
        public override bool Equals(object other) => other is Id && this == (Id)other;
        public override int GetHashCode() => Value.GetHashCode();
    }

    /// <summary>Text that the library owns, until the next call that changes its source. Only ToString allocates.</summary>
    public struct Text
    {
        public IntPtr Pointer;

        public bool IsEmpty => Pointer == IntPtr.Zero || Marshal.ReadByte(Pointer) == 0;
        public Id Id => IsEmpty ? default(Id) : Native.stirrupId(Pointer);
        public override string ToString() => IsEmpty ? "" : Marshal.PtrToStringUTF8(Pointer);
    }

    /// <summary>X is forward, Y right and Z up.</summary>
    public struct Vector
    {
        public double X, Y, Z;

        public Vector(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    public enum Result { Ok, BadArgument, NotFound, BadBundle, OutOfMemory, InternalError, BadSnapshot }
    public enum Kind { Nothing, Object, Player, Dummy, Horse, Drop, Zone }
    public enum ActionState { None, Ongoing, Triggered }
    [Flags] public enum ActionEvents { None = 0, Started = 1, Ongoing = 2, Triggered = 4, Completed = 8, Canceled = 16 }
    [Flags] public enum MovementEvents { None = 0, Jumped = 1, Dodged = 2, Landed = 4 }
    [Flags] public enum EventFlags { None = 0, Canceled = 1, Guarded = 2, Headshot = 4, Melee = 8, Active = 16, NotTraced = 32 }

    public struct Target
    {
        public Kind Kind;
        public int Index;

        public static Target Player(int index) => new Target { Kind = Kind.Player, Index = index };
        public bool Is(Target other) => Kind == other.Kind && Index == other.Index;
    }

    public struct Value { public double Number; public Text Text; }
    public struct State { public double Number; public Text Text; public Vector Vector; }
    public struct Condition { public Id Input, Choice; public double Number; }
    public struct Row { public int Index; public Text Name, Montage, Section; public double TransitionTime, ControlReturnTime; }
    public struct Manner { public int IsMirrored; public double PlayRate; }
    public struct Commands { public Vector Move; public double Yaw, Pitch; public ulong Given, Held; }
    public struct Montage { public Text Name, Section; public double Time, Weight, LockLeft; }
    public struct View { public Vector Position; public double Yaw, Pitch, FieldOfView; }
    public struct Summary { public long Ticks; public double Time; public int IsPaused, Events, Players, Dummies, Horses, Drops; }
    public struct Damage { public double Amount; public Target Source; public Vector From, Knockback; public double HitStop; public Id Tag; }
    public struct Section { public Text Clip, Next; public double Length, ControlReturnTime; public int WindowCount, HasRootMotion; }
    public struct RootMotion { public Vector Travel; public double Turn; }

    public struct InputAction
    {
        public ActionState State;
        public ActionEvents Events;
        public Vector Value;
        public double ElapsedTime, TriggeredTime;
    }

    public struct Movement
    {
        public Vector Feet, Velocity;
        public double Facing, LandingSpeed;
        public Text Mode;
        public MovementEvents Events;
        public int IsCrouched;
    }

    public struct Actor
    {
        public Text Name;
        public Movement Movement;
        public Montage Montage;
        public Manner Manner;
        public Text Clip;
        public double ClipTime;
        public Text Motion, MotionClip;
        public double Health;
        public int Horse, IsPresent;
    }

    public struct WorldEvent
    {
        public Text Type;
        public Target Actor, Target;
        public Text TargetName, Ability, Name, Detail, Effect, Table;
        public int Index;
        public EventFlags Flags;
        public double Amount, Most;
        public Vector Position, Normal, Velocity;
    }

    public struct Wish
    {
        public Commands Commands;
        public Vector Velocity;
        public double Facing, MaxWalkSpeed, GravityScale;
        public int IsDriven, IsStopped;
    }

    /// <summary>For Movement.Mode, when the game says where it has moved a body.</summary>
    public static class Modes
    {
        public static readonly Text Walking = Lasting("walking"), Falling = Lasting("falling"), Flying = Lasting("flying"),
            Swimming = Lasting("swimming"), Climbing = Lasting("climbing");

        static Text Lasting(string name) => new Text { Pointer = Marshal.StringToHGlobalAnsi(name) };
    }
}
