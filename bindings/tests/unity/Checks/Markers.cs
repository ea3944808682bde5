using static Project;

/// <summary>The machine hears each event of the clip that owns a layer once, and no other.</summary>
static class Markers
{
    const string Count = "<transition event='animation.step'><action name='count'/></transition>";

    static Actor Playing(string body)
    {
        if (!System.IO.Directory.Exists("Assets/markers"))
        {
            Clip("Assets/markers/Walk.anim", true, 0.5f);
            Clip("Assets/markers/Run.anim", true, 0.55f);
            Clip("Assets/markers/Cut.anim", false, 0.5f);
        }
        return Spawn(Import("Assets/markers/m.desm", Desm(body)));
    }

    public static void ABlendSendsAMarkerOnceInAPass()
    {
        // At 2.5 the blend is between two copies of one clip.
        foreach (var speed in new[] { 1f, 1.25f, 1.5f, 1.75f, 2.5f })
        {
            var actor = Playing($@"<data><input name='speed' type='float'/></data><state id='a'>{Count}<animation blend='speed'>
                <clip name='Walk' at='1'/><clip name='Run' at='2'/><clip name='Run' at='3'/></animation></state>");
            actor.Instance["speed"] = speed;
            actor.Frames(150);
            Expect(actor.Counted == 3, $"three steps at {speed}, and not {actor.Counted}");
        }
    }

    public static void AClipThatFadesOutIsNotHeard()
    {
        foreach (var next in new[] { "a", "b" })
        {
            var actor = Playing($@"<state id='a'>{Count}<animation clip='Cut' loop='false' fade='0.3'/><transition event='go' state='{next}'/></state>
                <state id='b'>{Count}<animation clip='Cut' loop='false' fade='0.3'/></state>");
            actor.Frames(20);
            actor.Instance.Send("go");
            actor.Frames(20);
            Expect(actor.Counted == 0, $"the old swing does not land in {next}");
            actor.Frames(10);
            Expect(actor.Counted == 1, "the new one does");
        }
    }

    public static void TheEndOfAnEarlierRunDoesNotEndTheNext()
    {
        var actor = Playing(@"<state id='a'><animation clip='Cut' loop='false'/>
            <transition event='animation.finished' state='a'><action name='count'/></transition></state>");
        actor.Frames(175);
        Expect(actor.Counted == 3, $"it ended once a second, and not {actor.Counted} times");
        actor.Animator.enabled = false;
        actor.Instance.GoTo("a");
        actor.Frames(10);
        actor.Animator.enabled = true;
        actor.Frames(35);
        Expect(actor.Counted == 3, "a run that began while the Animator was off is not cut short");
        actor.Frames(10);
        Expect(actor.Counted == 4, "it ends on time");
    }
}
