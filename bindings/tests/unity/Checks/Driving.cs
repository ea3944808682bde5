using System;
using System.Collections.Generic;
using System.Linq;
using Moveset;
using UnityEngine;
using static Project;

/// <summary>The Animator shows what the machine says.</summary>
static class Driving
{
    const string Ground = "Base Layer.alive.body.ground.";

    /// <summary>The examples come without Unity's clips, so each state's motion lasts a second.</summary>
    static Actor Example(string name)
    {
        var actor = Spawn(Import($"Assets/{name}/{name}.desm", Read($"examples/{name}/{name}.desm")));
        Expect(!Logged().Contains("error"), "it is imported");
        return actor;
    }

    public static void TheStandInTakesOnlyAFramesFirstFadeAndOnlyInItsUpdate()
    {
        var animator = Example("hero").Animator;
        animator.CrossFadeInFixedTime(Animator.StringToHash(Ground + "slash"), 0, 0, 0);
        animator.CrossFadeInFixedTime(Animator.StringToHash(Ground + "thrust"), 0, 0, 0);
        Expect(animator.Shows(Ground + "move"), "nothing has changed yet");
        animator.Update(0.02f);
        Expect(animator.Shows(Ground + "slash") && Animator.StringToHash("Idle") == 2081823275, "the first is taken, by Unity's hash");
    }

    public static void TheLastCommandOfAFrameShowsInThatFrame()
    {
        var actor = Spawn(Import("Assets/chain/m.desm", Desm(@"<state id='a'><animation clip='A'/><transition state='b'/></state>
            <state id='b'><animation clip='B'/></state>")));
        Logged();
        actor.Frames(1);
        Expect(actor.Animator.Shows("Base Layer.b") && actor.Animator.Fades == 1, "the state that it began in never shows");
    }

    public static void ACommandThatWasDroppedIsIssuedAgainWhereItsClipShouldBe()
    {
        var hero = Example("hero");
        hero.Frames(2);
        hero.gameObject.Frame(laterScript: () =>
        {
            hero.Instance.Send("attack");
            hero.Instance.Send("hit", ("damage", 1f), ("stun", 1f));
        });
        Expect(hero.Animator.Shows(Ground + "slash"), "the Animator took the first");
        hero.Frames(1);
        var fades = hero.Animator.Fades;
        Expect(hero.Animator.Shows("Base Layer.alive.body.hurt"), "the second follows");
        hero.Frames(10);
        Expect(hero.Animator.Fades == fades && Math.Abs(hero.Animator.Shown().normalizedTime - 0.23f) < 0.02f, "it is issued once, and keeps time");
    }

    public static void ARebindAndAPauseOfTheAnimatorAreMadeGood()
    {
        var actor = Spawn(Import("Assets/rebound/m.desm", Desm(@"<state id='a'><animation clip='A'/></state>
            <state id='b'><animation clip='A' speed='0.5'/><animation layer='arms' weight='0.25' blend='2'>
                <clip name='A' at='0'/><clip name='B' at='4'/></animation></state>")));
        Logged();
        var animator = actor.Animator;
        actor.Frames(1);
        actor.Instance.GoTo("b");
        actor.Frames(20);
        void IsInStep(float passes) => Expect(
            animator.Shows("Base Layer.b") && Math.Abs(animator.Shown().normalizedTime - passes) < 0.015f
            && animator.Shows("arms.b", 1) && animator.GetLayerWeight(1) == 0.25f && animator.GetFloat("arms.b") == 2, $"in step at {passes}");
        animator.Rebind();
        actor.Frames(1);
        IsInStep(0.21f);
        animator.enabled = false;
        actor.Frames(20);
        animator.enabled = true;
        actor.Frames(1);
        IsInStep(0.42f);
        actor.gameObject.SetActive(false);
        actor.Frames(20);
        actor.gameObject.SetActive(true);
        actor.Frames(1);
        IsInStep(0.43f);
    }

    public static void AComponentThatIsDisabledOnItsDeathStillPlaysItsLastClip()
    {
        var hero = Example("hero");
        hero.Frames(2);
        hero.gameObject.Frame(onCollision: () =>
        {
            hero.Instance.Send("hit", ("damage", 100f), ("stun", 1f));
            hero.enabled = false;
        });
        hero.Frames(1);
        Expect(hero.Animator.Shows("Base Layer.dead"), "it falls");
    }

    public static void TheWrongControllerGetsOneWarning()
    {
        var (hero, other) = (Example("hero"), Example("fighter").Animator.runtimeAnimatorController);
        var own = hero.Animator.runtimeAnimatorController;
        hero.Animator.runtimeAnimatorController = other;
        hero.Frames(5);
        hero.Instance.Send("dodge");
        hero.Animator.runtimeAnimatorController = null;
        hero.Frames(5);
        Expect(Debug.Console.Count == 1 && Logged().Contains("give it the controller"), "it is said once");
        hero.Animator.runtimeAnimatorController = own;
        hero.Frames(1);
        Expect(hero.Animator.Shows("Base Layer.alive.body.dodge"), "the right one catches up");
    }

    public static void TheHeroIsShownUnderRandomPlay() => PlayAtRandom("hero", 11, (hero, random) =>
    {
        switch (random.Next(8))
        {
            case 0: hero["body.speed"] = random.Next(6) * 1f; break;
            case 1: hero["body.isGrounded"] = random.Next(4) > 0; break;
            case 2: hero["controls.aim"] = random.Next(2) > 0; break;
            case 3: if (random.Next(4) == 0) hero.Send("hit", ("damage", 30f), ("stun", 0.1f)); break;
            default: hero.Send(new[] { "attack", "attack", "attack", "attack", "dodge", "jump" }[random.Next(6)]); break;
        }
    });

    public static void TheFighterIsShownUnderRandomPlay() => PlayAtRandom("fighter", 25, (fighter, random) =>
    {
        var events = "lp mp hp lk mk hk grab contact dash fireballL uppercutH spinM".Split(' ');
        switch (random.Next(8))
        {
            case 0: fighter["stick.x"] = random.Next(3) - 1; break;
            case 1: fighter["stick.y"] = random.Next(3) - 1; break;
            case 2: if (random.Next(4) == 0) fighter.Send("hit", ("damage", 50), ("stun", 0.2f), ("height", "mid")); break;
            default: fighter.Send(events[random.Next(events.Length)]); break;
        }
    });

    /// <summary>Calls come at each point of a frame, and frames have from none to three fixed steps.</summary>
    static void PlayAtRandom(string name, int leastStates, Action<Instance, System.Random> act)
    {
        var (actor, random, seen) = (Example(name), new System.Random(1), new HashSet<string>());
        var (animator, instance) = (actor.Animator, actor.Instance);
        var (wanted, changed) = (new Dictionary<string, AnimationCommand>(), new Dictionary<string, int>());
        var frame = 0;
        instance.Animated += command =>
        {
            wanted[command.Layer] = command;
            changed[command.Layer] = frame;
        };
        void Maybe()
        {
            while (random.Next(6) == 0) act(instance, random);
        }
        actor.Frames(1);
        for (frame = 1; frame < 6000; frame++)
        {
            Maybe();
            if (frame % 500 == 0) instance.Reset();
            if (random.Next(100) == 0) animator.Rebind();
            actor.gameObject.Frame(fixedSteps: random.Next(4), onCollision: Maybe, laterScript: Maybe);
            // A command may lose its own frame to an earlier one, but never the next.
            foreach (var command in wanted.Values.Where(it => changed[it.Layer] < frame))
            {
                var (layer, index) = command.Layer == "base" ? ("Base Layer", 0) : (command.Layer, 1);
                var path = $"{layer}.{command.State?.Replace('/', '.') ?? "(none)"}";
                Expect(animator.Shows(path, index), $"frame {frame} shows {path}");
                Expect(command.Clip == null || animator.GetFloat(layer + " speed") == command.Speed, $"frame {frame} has its speed");
                Expect(command.BlendClip == null || animator.GetFloat(path) == command.BlendValue, $"frame {frame} has its blend");
                seen.Add(path);
            }
        }
        Expect(seen.Count >= leastStates, $"it went through many states, and not just {string.Join(", ", seen)}");
    }
}
