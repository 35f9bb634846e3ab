using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Stirrup
{
    /// <summary>The character that was tuned in Stirrup. Its transform is at its feet.</summary>
    public sealed class StirrupCharacter : MonoBehaviour
    {
        public StirrupWorld world;
        [Tooltip("Follows the camera that was tuned in Stirrup")] public Camera view;
        [Tooltip("Plays the state that is named like the section, or else like the motion: idle, walk, run, jump, fall")]
        public Animator animator;
        public float blendTime = 0.15f;
        public int team;
        public UnityEvent<string> cue = new UnityEvent<string>();
        public UnityEvent<string> abilityStarted = new UnityEvent<string>();
        public UnityEvent<string> abilityEnded = new UnityEvent<string>();

        /// <summary>Where a script wants it to go. A length of 1 is full speed.</summary>
        [NonSerialized] public Vector3 MoveDirection;
        /// <summary>Each event that it caused or that was aimed at it.</summary>
        public event Action<WorldEvent> Happened;

        public Player Player { get; private set; }
        public Target Target { get; private set; }
        public Actor Actor { get; private set; }

        static readonly Id MoveWorld = "moveWorld", Cue = "cue", Started = "abilityStarted", Ended = "abilityEnded";
        static readonly Dictionary<Id, string> Names = new Dictionary<Id, string>();
        int shownState;

        /// <summary>It makes each string only once.</summary>
        public static string NameOf(Text text)
        {
            string name;
            return Names.TryGetValue(text.Id, out name) ? name : Names[text.Id] = text.ToString();
        }

        void OnEnable()
        {
            Vector feet = StirrupWorld.ToStirrup(transform.position);
            Target = Target.Player(world.World.AddPlayer(FormattableString.Invariant(
                $"{{\"position\": [{feet.X}, {feet.Y}, {feet.Z}], \"yaw\": {transform.eulerAngles.y}, \"team\": {team} }}")));
            Player = world.World.OpenPlayer(Target.Index);
            world.Characters.Add(this);
        }

        void OnDisable()
        {
            Player?.Dispose();
            Player = null;
            if (world != null && world.Characters.Remove(this))
                world.World.RemovePlayer(Target.Index);
        }

        internal void BeforeTick()
        {
            if (MoveDirection != Vector3.zero)
                Player.Give(MoveWorld, StirrupWorld.ToStirrup(MoveDirection / 100));
        }

        internal void AfterTick()
        {
            Actor = world.World.Actor(Target);
            transform.SetPositionAndRotation(StirrupWorld.ToUnity(Actor.Movement.Feet),
                Quaternion.Euler(0, (float)Actor.Movement.Facing, 0));
            if (view != null)
                PlaceCamera(world.World.View(Target.Index));
            if (animator != null && !Play(Actor.Montage.Section))
                Play(Actor.Motion);
        }

        void PlaceCamera(View seen)
        {
            view.transform.SetPositionAndRotation(StirrupWorld.ToUnity(seen.Position),
                Quaternion.Euler((float)-seen.Pitch, (float)seen.Yaw, 0));
            view.fieldOfView = Camera.HorizontalToVerticalFieldOfView((float)seen.FieldOfView, view.aspect);
        }

        bool Play(Text name)
        {
            int state = Animator.StringToHash(NameOf(name));
            if (name.IsEmpty || !animator.HasState(0, state))
                return false;
            if (state != shownState)
                animator.CrossFadeInFixedTime(shownState = state, blendTime);
            return true;
        }

        internal void Tell(WorldEvent happened)
        {
            if (Player == null)
                return;
            Id type = happened.Actor.Is(Target) ? happened.Type.Id : default(Id);
            if (type == Cue)
                cue.Invoke(NameOf(happened.Name));
            else if (type == Started || type == Ended)
                (type == Started ? abilityStarted : abilityEnded).Invoke(NameOf(happened.Ability));
            if (happened.Actor.Is(Target) || happened.Target.Is(Target))
                Happened?.Invoke(happened);
        }
    }
}
