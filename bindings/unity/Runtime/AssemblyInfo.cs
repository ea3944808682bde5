[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Moveset.Editor")]
