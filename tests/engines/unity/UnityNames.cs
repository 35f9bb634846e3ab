// The names that the package's components use, as Unity's scripting reference gives them. It only lets them compile.
using System;

namespace UnityEngine
{
    public class Object { public static T[] FindObjectsByType<T>(FindObjectsSortMode mode) => null; }
    public enum FindObjectsSortMode { None, InstanceID }
    public class GameObject : Object { public int layer; }
    public class Component : Object
    {
        public Transform transform;
        public GameObject gameObject;
        public T GetComponent<T>() => default(T);
        public T GetComponentInParent<T>() => default(T);
    }
    public class MonoBehaviour : Component { }
    public class Transform : Component
    {
        public Vector3 position, eulerAngles;
        public Vector3 TransformPoint(Vector3 point) => point;
        public void SetPositionAndRotation(Vector3 place, Quaternion turn) { }
    }
    public struct Vector3
    {
        public float x, y, z;
        public static Vector3 zero;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 Scale(Vector3 one, Vector3 other) => one;
        public static Vector3 operator +(Vector3 one, Vector3 other) => one;
        public static Vector3 operator /(Vector3 one, float other) => one;
        public static bool operator ==(Vector3 one, Vector3 other) => true;
        public static bool operator !=(Vector3 one, Vector3 other) => true;
        public override bool Equals(object other) => true;
        public override int GetHashCode() => 0;
    }
    public struct Quaternion { public static Quaternion Euler(float x, float y, float z) => default(Quaternion); }
    public struct LayerMask { public int value; public static implicit operator LayerMask(int bits) => default(LayerMask); }
    public class TextAsset : Object { public byte[] bytes; }
    public class Mesh : Object { public Vector3[] vertices; public int[] triangles; }
    public class Rigidbody : Component { }
    public class Collider : Component { public bool enabled, isTrigger; public Rigidbody attachedRigidbody; }
    public class BoxCollider : Collider { public Vector3 center, size; }
    public class MeshCollider : Collider { public Mesh sharedMesh; }
    public class Camera : Component
    {
        public float fieldOfView, aspect;
        public static float HorizontalToVerticalFieldOfView(float degrees, float aspect) => 0;
    }
    public class Animator : Component
    {
        public static int StringToHash(string name) => 0;
        public bool HasState(int layer, int state) => false;
        public void CrossFadeInFixedTime(int state, float time) { }
    }
    public static class Time { public static float fixedDeltaTime; }
    public static class Mathf { public static int RoundToInt(float number) => 0; }
    public static class Debug { public static void LogWarning(object message, Object context) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class TextAreaAttribute : Attribute { }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }

    namespace Events
    {
        public class UnityEvent<T> { public void Invoke(T argument) { } }
    }

    namespace InputSystem
    {
        public class InputDevice { public T TryGetChildControl<T>(string path) => default(T); }
        public class Keyboard : InputDevice { public static Keyboard current; }
        public class Mouse : InputDevice { public static Mouse current; }
        public class Gamepad : InputDevice { public static Gamepad current; }

        namespace Controls
        {
            public class AxisControl { public float ReadUnprocessedValue() => 0; }
        }
    }
}
