"""The two lessons. A step with no target to show hides one that its moves cannot reach."""

from game.rules.lessons.run import Goal, Lesson, Step
from game.words import N_

_RULES = (
    Step(
        N_("The dot is in the left corner. Pick another corner, and watch it. Then pick one more."),
        N_("It always leaps halfway to the corner you pick, from wherever it is."),
        Goal.LEAP,
        "triangle-2-a-1",
        within=2,
        nudges=(N_("The dot is on that corner already. Pick another."),),
        target=False,
    ),
    Step(
        N_("Now there is a target. Will green land the dot in it? Try green."),
        N_("So close! But the dot is on the target's edge, and the edge doesn't count."),
        Goal.PLAY,
        "triangle-1-a-2",
        opening=(2,),
        moves=(2,),
        nudges=(N_("Try green first: the circle with a 2."),),
    ),
    Step(
        N_("To win, the dot must land right inside the target. Can you get it there?"),
        N_("Inside! That is a win."),
        Goal.WIN,
        within=6,
        nudges=(
            N_("Red lifts the dot off the bottom edge. What next?"),
            N_("Try red, then green."),
        ),
    ),
    Step(
        N_("A new board! Here red is a turning move. Try red, and watch the mark in the middle."),
        N_("Halfway to the mark, then half a turn around it. Blue and green work as before."),
        Goal.PLAY,
        "trapezoid-1-a-1",
        opening=(2,),
        moves=(3,),
        nudges=(N_("Try red first: the pentagon with a 3."),),
        target=False,
    ),
    Step(
        N_("Your turn. Land inside the target, in as few moves as you can."),
        N_(
            "You know the rules! The fewer moves, the more stars. Is there a way that always works?"
        ),
        Goal.WIN,
        "trapezoid-1-d-3",
        within=6,
        nudges=(N_("Try again. Red swings the dot up to the top."), N_("Try green, then red.")),
    ),
)

_SECRET = (
    Step(
        N_(
            "There are three big parts. Make three moves. "
            "Which part does the dot land in each time?"
        ),
        N_("Did you spot it? Each move shrinks the whole board, dot and all, onto one part."),
        Goal.LEAP,
        "triangle-4-a-1",
        opening=(2, 3),
        within=3,
        target=False,
        tinted=True,
        lens=True,
    ),
    Step(
        N_("Here is a target. Think ahead: which move must be your last one? Press it."),
        N_("Yes! The target is in green's part, and only green lands there. So green comes last."),
        Goal.ANSWER,
        "triangle-2-a-6",
        opening=(2, 3, 1),
        moves=(2,),
        nudges=(N_("Not that one. Which big part is the target in?"),),
        told_about=(2,),
        tinted=True,
    ),
    Step(
        N_("Green's part is a small copy of the board. Which of its three parts is the target?"),
        N_("Right: it is the red part of the green part. Green, red is the target's address."),
        Goal.ANSWER,
        moves=(3,),
        nudges=(N_("Look only at the lit part. Is the target at its left, its right or its top?"),),
        asked_about=(2,),
        told_about=(2, 3),
    ),
    Step(
        N_("The address is green, red. Can you win in just two moves?"),
        N_(
            "You played the address backwards! "
            "The last move picks the big part, so plan from the end."
        ),
        Goal.WIN,
        within=2,
        nudges=(N_("Which move did you say must come last?"),),
        asked_about=(2, 3),
        told_about=(2, 3),
    ),
    Step(
        N_(
            "A smaller target. Read its address yourself, from big part to small. "
            "Win in three moves."
        ),
        N_("Red, blue, green, played backwards. It works however small the target is."),
        Goal.WIN,
        "triangle-3-a-20",
        opening=(2, 3, 1),
        within=3,
        nudges=(
            N_("Which big part is it in? Which part of that? And of that? Play those backwards."),
            N_("The address is red, blue, green. Start from its end."),
        ),
        told_about=(3, 1, 2),
    ),
    Step(
        N_("Real rounds start on the outline. Will the trick still work? Play red, then green."),
        N_(
            "On the edge! "
            "A dot on the board's edge lands on a part's edge, and then on the target's."
        ),
        Goal.PLAY,
        "triangle-2-a-6",
        moves=(3, 2),
        nudges=(N_("Play the address backwards: red, then green."),),
        asked_about=(2, 3),
    ),
    Step(
        N_("So what must happen first? Get the dot off the outline, in two moves."),
        N_(
            "Inside, and it stays inside. The empty middle counts too. "
            "Some starts need only one move."
        ),
        Goal.GET_INSIDE,
        "triangle-2-a-6",
        within=2,
        nudges=(N_("Still on the outline. Try both of the other corners, one after the other."),),
    ),
    Step(
        N_("Now finish it, in two more moves."),
        N_("Four moves: the best score. Get off the outline, then play the address backwards."),
        Goal.WIN,
        within=2,
        nudges=(N_("The address is green, red. Backwards!"),),
        told_about=(2, 3),
    ),
    Step(
        N_("Here red's part is upside down. Where did its blue corner go? Win in two moves."),
        N_("In a turned part, left and right swap, and so do up and down."),
        Goal.WIN,
        "trapezoid-2-d-7",
        opening=(2,),
        within=2,
        nudges=(
            N_("Watch the board turn when you play red: the lower left swings to the upper right."),
            N_("The target is the blue part of the red part. Play that backwards."),
        ),
        told_about=(3, 1),
        lens=True,
    ),
    Step(
        N_("Last one. Each board has its own way off the outline. Find this one's, in two moves."),
        N_("Always look: is the dot really off the outline? Then the address. Now try Master!"),
        Goal.GET_INSIDE,
        "trapezoid-2-a-7",
        within=2,
        nudges=(N_("Still on the outline. The triangle's way may not work here."),),
    ),
)

LESSONS = {
    "rules": Lesson(
        N_("The rules"), N_("Leap halfway, land inside, and meet a move that turns."), _RULES
    ),
    "secret": Lesson(
        N_("The secret"),
        N_("Work out the one method that wins every puzzle."),
        _SECRET,
        leads_to_master=True,
    ),
}
