using System.Collections.Generic;
using UnityEngine;

namespace Stirrup
{
    /// <summary>Runs Stirrup's tick in each FixedUpdate, on the scene's static mesh and box colliders.</summary>
    [DefaultExecutionOrder(100)]
    public sealed class StirrupWorld : MonoBehaviour
    {
        [Tooltip("project.bundle.json, in the Stirrup package")] public TextAsset bundle;
        public LayerMask solidLayers = ~0;
        [Tooltip("JSON as in a level's file, for water, dummies, horses and the spawn")] [TextArea] public string additions;

        static readonly int[] BoxCorners =
            { 0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5 };

        internal readonly List<StirrupCharacter> Characters = new List<StirrupCharacter>();
        // Copies, since a handler may change the world or its characters.
        readonly List<WorldEvent> events = new List<WorldEvent>();
        readonly List<StirrupCharacter> listeners = new List<StirrupCharacter>();
        World world;
        Bundle next;

        /// <summary>It is made when it is first asked for.</summary>
        public World World => world ?? (world = Make());

        public static Vector3 ToUnity(Vector vector) => new Vector3((float)vector.Y, (float)vector.Z, (float)vector.X) / 100;
        public static Vector ToStirrup(Vector3 vector) => new Vector(vector.z * 100.0, vector.x * 100.0, vector.y * 100.0);

        /// <summary>Takes a new export before the next tick. A bad one throws, and the last good one goes on.</summary>
        public void Reload(byte[] bytes)
        {
            var loaded = new Bundle(bytes);
            next?.Dispose();
            next = loaded;
        }

        /// <summary>After static colliders have come, gone or moved.</summary>
        public void RebuildGround() => World.SwapGround(Gather());

        World Make()
        {
            using (var loaded = new Bundle(bundle.bytes))
                return new World(loaded, Gather(), Mathf.RoundToInt(1 / Time.fixedDeltaTime));
        }

        Ground Gather()
        {
            var corners = new List<Vector>();
            foreach (Collider solid in FindObjectsByType<Collider>(FindObjectsSortMode.InstanceID))
            {
                if (!solid.enabled || solid.isTrigger || solid.attachedRigidbody != null ||
                    (solidLayers.value & 1 << solid.gameObject.layer) == 0 ||
                    solid.GetComponentInParent<StirrupCharacter>() != null)
                    continue;
                foreach (Vector3 corner in CornersOf(solid))
                    corners.Add(ToStirrup(solid.transform.TransformPoint(corner)));
            }
            return new Ground { Corners = corners.ToArray(), Additions = additions };
        }

        static IEnumerable<Vector3> CornersOf(Collider solid)
        {
            var box = solid as BoxCollider;
            var mesh = solid as MeshCollider;
            if (box != null)
            {
                foreach (int bits in BoxCorners)
                    yield return box.center + Vector3.Scale(box.size, new Vector3((bits & 1) - 0.5f, (bits >> 1 & 1) - 0.5f, (bits >> 2) - 0.5f));
            }
            else if (mesh != null && mesh.sharedMesh != null)
            {
                Vector3[] vertices = mesh.sharedMesh.vertices;
                foreach (int index in mesh.sharedMesh.triangles)
                    yield return vertices[index];
            }
            else
            {
                Debug.LogWarning("Stirrup collides only with box and mesh colliders, so it leaves this one out.", solid);
            }
        }

        void FixedUpdate()
        {
            using (Bundle loaded = next)
            {
                next = null;
                if (loaded != null)
                    World.SwapBundle(loaded);
            }
            foreach (StirrupCharacter character in Characters)
                character.BeforeTick();
            events.Clear();
            listeners.Clear();
            for (int count = World.Tick().Events, index = 0; index < count; ++index)
                events.Add(World.Event(index));
            foreach (StirrupCharacter character in Characters)
            {
                character.AfterTick();
                listeners.Add(character);
            }
            foreach (WorldEvent happened in events)
                foreach (StirrupCharacter character in listeners)
                    character.Tell(happened);
        }

        void OnDestroy() => world?.Dispose();
    }
}
