using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Stirrup.Native;

namespace Stirrup
{
    /// <summary>What a world stands on. With nothing set, it is the project's own level.</summary>
    public sealed class Ground
    {
        public Id Level;
        /// <summary>The game's own triangles, three corners each, wound as Unity does.</summary>
        public Vector[] Corners;
        /// <summary>Null, or a surface tag or null for each triangle.</summary>
        public string[] Surfaces;
        /// <summary>JSON as in a level's file, with water, boxes, dummies, horses, doors, air drops and zones.</summary>
        public string Additions;
        /// <summary>The names of the boxes that the game moves.</summary>
        public string[] MovedBoxes = new string[0];

        internal delegate Result Use(ref GroundData data);

        /// <summary>Gives it to the library, which copies all of it.</summary>
        internal void HandTo(Use use)
        {
            if (Corners != null && (Corners.Length % 3 != 0 || (Surfaces != null && Surfaces.Length != Corners.Length / 3)))
                throw new ArgumentException("Give three corners, and with Surfaces one surface, for each triangle.");
            var texts = new Dictionary<string, IntPtr>();
            Converter<string, IntPtr> copy = text => text == null ? IntPtr.Zero
                : texts.ContainsKey(text) ? texts[text] : texts[text] = Marshal.StringToCoTaskMemUTF8(text);
            GCHandle boxes = GCHandle.Alloc(Array.ConvertAll(MovedBoxes, copy), GCHandleType.Pinned);
            var data = new GroundData
            {
                Level = Level, Additions = copy(Additions), MovedBoxes = boxes.AddrOfPinnedObject(),
                MovedBoxCount = (UIntPtr)MovedBoxes.Length
            };
            try
            {
                if (Corners != null)
                    Check(stirrupCreateTaggedScene(Corners, Surfaces == null ? null : Array.ConvertAll(Surfaces, copy),
                        (UIntPtr)(Corners.Length / 3), out data.Scene, Error));
                Check(use(ref data));
            }
            finally
            {
                stirrupFreeScene(data.Scene);
                boxes.Free();
                foreach (IntPtr text in texts.Values)
                    Marshal.FreeCoTaskMem(text);
            }
        }
    }
}
