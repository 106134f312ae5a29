"""What each animal says for itself. The lines give it its character."""

from oldmaid_qt.language.phrases import Message, translate

OWN_LINES: dict[str, tuple[Message, ...]] = {
    "fox": (
        #: The fox, who is a playful joker.
        translate("Character", "Hee hee! That tickles my tail!"),
        #: The fox, who is a playful joker.
        translate("Character", "I have a trick up my sleeve!"),
        #: The fox, who is a playful joker.
        translate("Character", "Knock, knock! It's me!"),
        #: The fox, who is a playful joker.
        translate("Character", "I can hide. Now you see me!"),
        #: The fox, who is a playful joker.
        translate("Character", "Hee hee! I love a good joke."),
        #: The fox, who is a playful joker.
        translate("Character", "I'm tiptoeing. Can you hear me?"),
    ),
    "bear": (
        #: The bear, who is slow, cosy and always hungry.
        translate("Character", "Ho ho! Is it time for honey?"),
        #: The bear, who is slow, cosy and always hungry.
        translate("Character", "My tummy is rumbling!"),
        #: The bear, who is slow, cosy and always hungry.
        translate("Character", "Who wants a big bear hug?"),
        #: The bear, who is slow, cosy and always hungry.
        translate("Character", "Yawn! I need a little nap."),
        #: The bear, who is slow, cosy and always hungry.
        translate("Character", "Oops, my paws are sticky!"),
        #: The bear, who is slow, cosy and always hungry.
        translate("Character", "Mmm, I smell pancakes!"),
    ),
    "cat": (
        #: The cat, who is neat and a little proud.
        translate("Character", "Meow! I love to play."),
        #: The cat, who is neat and a little proud.
        translate("Character", "Purr, purr. That's nice!"),
        #: The cat, who is neat and a little proud.
        translate("Character", "Do you like my whiskers?"),
        #: The cat, who is neat and a little proud.
        translate("Character", "I just washed my paws."),
        #: The cat, who is neat and a little proud.
        translate("Character", "Is that a ball of wool?"),
        #: The cat, who is neat and a little proud.
        translate("Character", "I found a sunny spot!"),
    ),
    "dog": (
        #: The dog, who is eager and loyal.
        translate("Character", "Woof! You are my best friend."),
        #: The dog, who is eager and loyal.
        translate("Character", "My tail won't stop wagging!"),
        #: The dog, who is eager and loyal.
        translate("Character", "Did somebody say ball?"),
        #: The dog, who is eager and loyal.
        translate("Character", "Sniff, sniff! I smell a pair!"),
        #: The dog, who is eager and loyal.
        translate("Character", "Where did I bury my bone?"),
        #: The dog, who is eager and loyal.
        translate("Character", "This is the best day ever!"),
    ),
    "rabbit": (
        #: The rabbit, who is quick and bouncy.
        translate("Character", "Hop, hop! Look at my long ears!"),
        #: The rabbit, who is quick and bouncy.
        translate("Character", "Crunch! I love carrots."),
        #: The rabbit, who is quick and bouncy.
        translate("Character", "Can you wiggle your nose?"),
        #: The rabbit, who is quick and bouncy.
        translate("Character", "I can't sit still!"),
        #: The rabbit, who is quick and bouncy.
        translate("Character", "Let's have a hopping race!"),
        #: The rabbit, who is quick and bouncy.
        translate("Character", "My tail is so fluffy!"),
    ),
    "owl": (
        #: The owl, who is wise and thoughtful.
        translate("Character", "Hoo, hoo! I can see you!"),
        #: The owl, who is wise and thoughtful.
        translate("Character", "Hmm, let me think."),
        #: The owl, who is wise and thoughtful.
        translate("Character", "I read a book about this."),
        #: The owl, who is wise and thoughtful.
        translate("Character", "I stayed up all night!"),
        #: The owl, who is wise and thoughtful.
        translate("Character", "I like counting the stars."),
        #: The owl, who is wise and thoughtful.
        translate("Character", "Look how my head turns!"),
    ),
    "elephant": (
        #: The elephant, who is big, gentle and musical.
        translate("Character", "Toot, toot! That's my trunk!"),
        #: The elephant, who is big, gentle and musical.
        translate("Character", "Stomp, stomp! Here I come!"),
        #: The elephant, who is big, gentle and musical.
        translate("Character", "I never forget a friend."),
        #: The elephant, who is big, gentle and musical.
        translate("Character", "Flap, flap go my ears!"),
        #: The elephant, who is big, gentle and musical.
        translate("Character", "Who wants a shower? Splash!"),
        #: The elephant, who is big, gentle and musical.
        translate("Character", "Ah, ah, achoo! What a sneeze!"),
    ),
    "frog": (
        #: The frog, who is a cheerful singer who loves water.
        translate("Character", "Ribbit! I can jump so high!"),
        #: The frog, who is a cheerful singer who loves water.
        translate("Character", "Splish, splash! I love puddles."),
        #: The frog, who is a cheerful singer who loves water.
        translate("Character", "La, la, la! Sing with me!"),
        #: The frog, who is a cheerful singer who loves water.
        translate("Character", "Was that a fly? Yum!"),
        #: The frog, who is a cheerful singer who loves water.
        translate("Character", "I hope it rains today!"),
        #: The frog, who is a cheerful singer who loves water.
        translate("Character", "My feet are all wet!"),
    ),
}
