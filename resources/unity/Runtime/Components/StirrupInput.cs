#if STIRRUP_INPUT_SYSTEM
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;

namespace Stirrup
{
    /// <summary>Gives the Input System's keyboard, mouse and pad to the character on the same object.</summary>
    [RequireComponent(typeof(StirrupCharacter))]
    public sealed class StirrupInput : MonoBehaviour
    {
        struct Link
        {
            public AxisControl Control;
            public Id Key;
            public float Scale;
        }

        const string Digits = "Zero One Two Three Four Five Six Seven Eight Nine";
        // Unity's name, and then Stirrup's where that is another.
        const string Keys = "a b c d e f g h i j k l m n o p q r s t u v w x y z f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 enter " +
            "escape tab backspace capsLock leftShift rightShift leftAlt rightAlt insert delete home end pageUp pageDown equals " +
            "leftBracket rightBracket backslash semicolon comma period slash space=SpaceBar leftCtrl=LeftControl " +
            "rightCtrl=RightControl upArrow=Up downArrow=Down leftArrow=Left rightArrow=Right backquote=Tilde minus=Hyphen " +
            "quote=Apostrophe numpadPlus=Add numpadMinus=Subtract numpadMultiply=Multiply numpadDivide=Divide numpadPeriod=Decimal";
        const string MouseControls = "leftButton=LeftMouseButton rightButton=RightMouseButton middleButton=MiddleMouseButton " +
            "backButton=ThumbMouseButton forwardButton=ThumbMouseButton2 delta/x=MouseX delta/y=MouseY scroll/y=MouseWheelAxis";
        const string PadControls = "buttonSouth=FaceButton_Bottom buttonEast=FaceButton_Right buttonWest=FaceButton_Left " +
            "buttonNorth=FaceButton_Top dpad/up=DPad_Up dpad/down=DPad_Down dpad/left=DPad_Left dpad/right=DPad_Right " +
            "select=Special_Left start=Special_Right leftShoulder rightShoulder leftTrigger rightTrigger " +
            "leftTrigger=LeftTriggerAxis rightTrigger=RightTriggerAxis leftStickPress=LeftThumbstick " +
            "rightStickPress=RightThumbstick leftStick/x=LeftX leftStick/y=LeftY rightStick/x=RightX rightStick/y=RightY";

        static readonly Id Wheel = "MouseWheelAxis", RightY = "Gamepad_RightY";
        static readonly Id LeftTrigger = "Gamepad_LeftTrigger", RightTrigger = "Gamepad_RightTrigger";
        const float TriggerPress = 30f / 255;

        readonly List<Link> links = new List<Link>();
        InputDevice keyboard, mouse, pad;
        StirrupCharacter character;

        void Awake() => character = GetComponent<StirrupCharacter>();

        void OnDisable() => Release();

        void Update()
        {
            if (character.Player == null)
                return;
            if (keyboard != Keyboard.current || mouse != Mouse.current || pad != Gamepad.current)
                FindControls();
            foreach (Link link in links)
            {
                // Unprocessed, since the dead zones are Stirrup's.
                float value = link.Control.ReadUnprocessedValue() * link.Scale;
                if (link.Key == LeftTrigger || link.Key == RightTrigger)
                    value = value > TriggerPress ? 1 : 0;
                character.Player.SetKey(link.Key, link.Key == Wheel ? System.Math.Sign(value) : value);
            }
        }

        void Release()
        {
            foreach (Link link in links)
                character.Player?.SetKey(link.Key, 0);
        }

        void FindControls()
        {
            Release();
            links.Clear();
            string digits = "";
            string[] names = Digits.Split(' ');
            for (int digit = 0; digit < names.Length; ++digit)
                digits += $" {digit}={names[digit]} numpad{digit}=NumPad{names[digit]}";
            Add(keyboard = Keyboard.current, Keys + digits, "");
            Add(mouse = Mouse.current, MouseControls, "");
            Add(pad = Gamepad.current, PadControls, "Gamepad_");
        }

        void Add(InputDevice device, string pairs, string prefix)
        {
            foreach (string pair in pairs.Split(' '))
            {
                string[] names = pair.Split('=');
                Id key = prefix + names[names.Length - 1];
                AxisControl control = device?.TryGetChildControl<AxisControl>(names[0]);
                if (control != null)
                    links.Add(new Link { Control = control, Key = key, Scale = key == RightY ? -1 : 1 });
            }
        }
    }
}
#endif
