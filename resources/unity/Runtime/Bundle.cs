using System;
using static Stirrup.Native;

namespace Stirrup
{
    /// <summary>What Stirrup exported.</summary>
    public sealed class Bundle : Handle
    {
        public Bundle(byte[] bytes) { Check(stirrupParseBundle(bytes, (UIntPtr)bytes.Length, out Pointer, Error)); }

        /// <summary>Any field of any asset, such as "/maxAmmo".</summary>
        public Value Field(Id asset, string pointer)
        {
            Value result;
            Check(stirrupReadField(Pointer, asset, pointer, out result, Error));
            return result;
        }

        public Row LookUp(Id table, Condition[] conditions)
        {
            Row result;
            Check(stirrupLookUp(Pointer, table, conditions, (UIntPtr)conditions.Length, out result, Error));
            return result;
        }

        public Manner LookUpManner(Id table, Condition[] conditions)
        {
            Manner result;
            Check(stirrupLookUpManner(Pointer, table, conditions, (UIntPtr)conditions.Length, out result, Error));
            return result;
        }

        public Section Section(Id montage, Id section)
        {
            Section result;
            Check(stirrupReadSection(Pointer, montage, section, out result, Error));
            return result;
        }

        public RootMotion RootMotion(Id montage, Id section, double from, double to)
        {
            RootMotion result;
            Check(stirrupReadRootMotion(Pointer, montage, section, from, to, out result, Error));
            return result;
        }

        protected override void Free() => stirrupFreeBundle(Pointer);
    }
}
