using System;

namespace Moveset
{
    /// <summary>One instance in a <see cref="Crowd"/>. It means something only to its own crowd, and the default is no member.</summary>
    public readonly struct Member : IEquatable<Member>
    {
        internal readonly ulong Id;

        internal Member(ulong id) => Id = id;

        /// <summary>Its place in columns, which never changes. A later member may get the place of a despawned one.</summary>
        public int Index => unchecked((int)Id);

        public static bool operator ==(Member left, Member right) => left.Id == right.Id;
        public static bool operator !=(Member left, Member right) => left.Id != right.Id;

        public bool Equals(Member other) => Id == other.Id;
        public override bool Equals(object other) => other is Member member && Equals(member);
        public override int GetHashCode() => Id.GetHashCode();
        public override string ToString() => Id == 0 ? "no member" : "the member at " + Index;

        /// <summary>The library takes 0 for all members, which the default member must not mean.</summary>
        internal static ulong IdOf(Member? to) =>
            to == default(Member) ? throw new ArgumentException("that is no member; give null for all", nameof(to)) : to?.Id ?? 0;
    }
}
