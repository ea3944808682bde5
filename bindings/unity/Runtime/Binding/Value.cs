using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Moveset
{
    public enum ValueKind { None, Bool, Int, Float, String }

    /// <summary>A datum, or a part of a payload. It converts from bool, int, float and string.</summary>
    public readonly unsafe struct Value
    {
        readonly int whole;
        readonly float number;
        readonly string text;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        Value(ValueKind kind, int whole = 0, float number = 0, string text = null)
        {
            Kind = kind;
            this.whole = whole;
            this.number = number;
            this.text = text;
        }

        internal Value(in MovesetValue value) : this((ValueKind)value.kind, value.as_int, value.as_float, Text.Name(value.as_string)) { }

        public ValueKind Kind { get; }
        public bool AsBool => Expect(ValueKind.Bool).whole != 0;
        public int AsInt => Expect(ValueKind.Int).whole;
        public float AsFloat => Kind == ValueKind.Int ? whole : Expect(ValueKind.Float).number;
        public string AsString => Expect(ValueKind.String).text;

        public static implicit operator Value(bool value) => new Value(ValueKind.Bool, value ? 1 : 0);
        public static implicit operator Value(int value) => new Value(ValueKind.Int, value);
        public static implicit operator Value(float value) => new Value(ValueKind.Float, number: value);
        public static implicit operator Value(string value) => new Value(ValueKind.String, text: value);

        public override string ToString() => Kind switch
        {
            ValueKind.Bool => AsBool ? "true" : "false",
            ValueKind.Int => whole.ToString(CultureInfo.InvariantCulture),
            ValueKind.Float => number.ToString("R", CultureInfo.InvariantCulture),
            _ => text ?? "",
        };

        Value Expect(ValueKind kind) =>
            Kind == kind ? this : throw new InvalidCastException($"the value is of kind {Kind}, not {kind}");

        internal void Write(MovesetValue* place, in Loan loan)
        {
            WriteNumber(place);
            place->as_string = loan.Text(text);
        }

        /// <summary>Leaves the text out, for which the library looks only in a string.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void WriteNumber(MovesetValue* place)
        {
            place->kind = (int)Kind;
            place->as_int = whole;
            place->as_float = number;
            place->as_string = null;
        }
    }
}
