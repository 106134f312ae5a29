<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message numerus="yes">
        <source>You have {count} cards: {cards:the}.</source>
        <extracomment>&quot;You have two cards: the two of spades and the queen of hearts.&quot;</extracomment>
        <translation>
            <numerusform>لَا أَوْرَاقَ مَعَ{you:كِ/كَ/ك}: {cards}.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} وَرَقَةٌ وَاحِدَةٌ: {cards}.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} وَرَقَتَانِ: {cards}.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} {count:f} أَوْرَاقٍ: {cards}.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} {count:f} وَرَقَةً: {cards}.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} {count:f} وَرَقَةٍ: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your new card is {card:the}.</source>
        <extracomment>Before the list of your cards: &quot;Your new card is the four of hearts.&quot;</extracomment>
        <translation>وَرَقَتُ{you:كِ/كَ/ك} الْجَدِيدَةُ: {card}.</translation>
    </message>
    <message>
        <source>{player} now has {card:the}.</source>
        <extracomment>After a draw, of someone whose cards are open: &quot;Sam now has the four of hearts.&quot;</extracomment>
        <translation>مَعَ {player} الْآنَ {card}.</translation>
    </message>
    <message>
        <source>{player} no longer has {card:the}.</source>
        <extracomment>After a draw from someone whose cards are open: &quot;Sam no longer has the four of hearts.&quot;</extracomment>
        <translation>لَمْ يَعُدْ مَعَ {player} {card}.</translation>
    </message>
    <message>
        <source>You have {card:the}.</source>
        <extracomment>When you touch a card of your own: &quot;You have the seven of clubs.&quot;</extracomment>
        <translation>مَعَ{you:كِ/كَ/ك} {card}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; after the end.</extracomment>
        <translation>اِنْتَهَتِ اللُّعْبَةُ.</translation>
    </message>
    <message>
        <source>Everyone is putting down their first pairs.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; just after the deal.</extracomment>
        <translation>الْجَمِيعُ يُنْزِلُونَ أَوْرَاقَهُمُ الْمُتَشَابِهَةَ الْأُولَى.</translation>
    </message>
    <message>
        <source>The next turn is about to begin.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; once the card is taken, before the next turn.</extracomment>
        <translation>سَيَبْدَأُ الدَّوْرُ التَّالِي بَعْدَ قَلِيلٍ.</translation>
    </message>
    <message>
        <source>It&apos;s your turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s your turn to take a card from Rose.&quot;</extracomment>
        <translation>دَوْرُ{you:كِ/كَ/ك} فِي سَحْبِ وَرَقَةٍ مِنْ {giver}.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from you.</source>
        <extracomment>&quot;It&apos;s June&apos;s turn to take a card from you.&quot;</extracomment>
        <translation>دَوْرُ {taker} فِي سَحْبِ وَرَقَةٍ مِنْ{you:كِ/كَ/ك}.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s Walt&apos;s turn to take a card from June.&quot;</extracomment>
        <translation>دَوْرُ {taker} فِي سَحْبِ وَرَقَةٍ مِنْ {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>You have {count} cards.</source>
        <extracomment>&quot;You have five cards.&quot;</extracomment>
        <translation>
            <numerusform>لَا أَوْرَاقَ مَعَ{you:كِ/كَ/ك}.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} وَرَقَةٌ وَاحِدَةٌ.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} وَرَقَتَانِ.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} {count:f} أَوْرَاقٍ.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} {count:f} وَرَقَةً.</numerusform>
            <numerusform>مَعَ{you:كِ/كَ/ك} {count:f} وَرَقَةٍ.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are safe.</source>
        <extracomment>You have no cards left.</extracomment>
        <translation>أَنْ{you:تِ/تَ/ت} فِي أَمَانٍ.</translation>
    </message>
    <message numerus="yes">
        <source>{player} has {count} cards.</source>
        <extracomment>&quot;Rose has six cards.&quot;</extracomment>
        <translation>
            <numerusform>لَا أَوْرَاقَ مَعَ {player}.</numerusform>
            <numerusform>مَعَ {player} وَرَقَةٌ وَاحِدَةٌ.</numerusform>
            <numerusform>مَعَ {player} وَرَقَتَانِ.</numerusform>
            <numerusform>مَعَ {player} {count:f} أَوْرَاقٍ.</numerusform>
            <numerusform>مَعَ {player} {count:f} وَرَقَةً.</numerusform>
            <numerusform>مَعَ {player} {count:f} وَرَقَةٍ.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} is safe.</source>
        <extracomment>&quot;Rose is safe.&quot;</extracomment>
        <translation>{player} فِي أَمَانٍ.</translation>
    </message>
    <message>
        <source>No pairs are down yet.</source>
        <extracomment>The answer to &quot;Which pairs are down?&quot;</extracomment>
        <translation>لَيْسَ عَلَى الطَّاوِلَةِ أَوْرَاقٌ مُتَشَابِهَةٌ بَعْدُ.</translation>
    </message>
    <message>
        <source>You have put down {cards:many}.</source>
        <extracomment>&quot;You have put down fives and kings.&quot;</extracomment>
        <translation>أَنْزَلْ{you:تِ/تَ/ت} {cards:many}.</translation>
    </message>
    <message>
        <source>{player} has put down {cards:many}.</source>
        <extracomment>&quot;Rose has put down fives and kings.&quot;</extracomment>
        <translation>أَنْزَلَ{player:تْ//} {player} {cards:many}.</translation>
    </message>
    <message>
        <source>That is a secret for {player}, so it is only shown.</source>
        <extracomment>Said to the room in place of an answer that names someone&apos;s secret cards.</extracomment>
        <translation>هَذَا سِرٌّ يَخُصُّ {player}، فَيَظْهَرُ عَلَى الشَّاشَةِ فَقَطْ.</translation>
    </message>
    <message>
        <source>This is for {player}.</source>
        <extracomment>Before an answer about one person&apos;s cards, which others hear too: &quot;This is for Mia.&quot;</extracomment>
        <translation>هَذَا يَخُصُّ {player}.</translation>
    </message>
    <message>
        <source>To have the cards said in the room, press {key}.</source>
        <extracomment>To someone who cannot see their secret cards. {key} is like &quot;Ctrl+U&quot;.</extracomment>
        <translation>لِقَوْلِ الْأَوْرَاقِ أَمَامَ الْجَمِيعِ، نَضْغَطُ {key}.</translation>
    </message>
    <message>
        <source>Welcome back.</source>
        <extracomment>On coming back to a game, before &quot;You have five cards.&quot;</extracomment>
        <translation>أَهْلًا مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <extracomment>After the result, to someone with a screen reader. &quot;Enter&quot; is the key.</extracomment>
        <translation>نَضْغَطُ Enter لِنَلْعَبَ مَرَّةً أُخْرَى.</translation>
    </message>
    <message>
        <source>Everyone can hear this voice, so your cards stay secret.</source>
        <extracomment>To someone who plays by ear and asks about their cards, while the whole room would hear.</extracomment>
        <translation>الْجَمِيعُ يَسْمَعُ هَذَا الصَّوْتَ، فَتَبْقَى أَوْرَاقُ{you:كِ/كَ/ك} سِرِّيَّةً.</translation>
    </message>
    <message>
        <source>Pass to {player}.</source>
        <extracomment>On the curtain between two people&apos;s turns: &quot;Pass to Mia.&quot;</extracomment>
        <translation>نُسَلِّمُ اللُّعْبَةَ إِلَى {player}.</translation>
    </message>
    <message>
        <source>The cards stay secret until it is your turn.</source>
        <extracomment>The answer to a question about your cards while nobody&apos;s cards are on the screen.</extracomment>
        <translation>تَبْقَى الْأَوْرَاقُ سِرًّا حَتَّى يَأْتِيَ دَوْرُك.</translation>
    </message>
    <message>
        <source>There is no saved game to go on with.</source>
        <extracomment>A notice, when the command line asks to go on with a game.</extracomment>
        <translation>لَا تُوجَدُ لُعْبَةٌ مَحْفُوظَةٌ لِنُكْمِلَهَا.</translation>
    </message>
    <message>
        <source>No cards are dealt yet. Start a game first.</source>
        <extracomment>The answer to any question about the cards before a game has begun.</extracomment>
        <translation>لَمْ تُوَزَّعِ الْأَوْرَاقُ بَعْدُ. لِنَبْدَأْ لُعْبَةً أَوَّلًا.</translation>
    </message>
    <message>
        <source>This is the first sentence.</source>
        <extracomment>When stepping back through the sentences of the game, before its first one.</extracomment>
        <translation>هَذِهِ أَوَّلُ جُمْلَةٍ.</translation>
    </message>
    <message>
        <source>This is the newest sentence.</source>
        <extracomment>When stepping forward through the sentences of the game, before its latest one.</extracomment>
        <translation>هَذِهِ أَحْدَثُ جُمْلَةٍ.</translation>
    </message>
    <message>
        <source>Press Enter, or Go On, when you are ready.</source>
        <extracomment>The game is waiting between two moves. &quot;Go On&quot; is a button.</extracomment>
        <translation>عِنْدَ الِاسْتِعْدَادِ، نَضْغَطُ Enter أَوْ «مُتَابَعَةٌ».</translation>
    </message>
    <message>
        <source>Press {key} to hear your new card.</source>
        <extracomment>At a shared table, where the voice names a card only when asked. {key} is a key, such as H.</extracomment>
        <translation>لِسَمَاعِ الْوَرَقَةِ الْجَدِيدَةِ، نَضْغَطُ {key}.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <extracomment>To the others at the table, before one person&apos;s cards are shown.</extracomment>
        <translation>عَلَى الْبَاقِينَ أَلَّا يَنْظُرُوا.</translation>
    </message>
    <message>
        <source>Your cards are mixed for you before anyone picks.</source>
        <extracomment>The answer to Mix My Cards, where a hand is shown sorted.</extracomment>
        <translation>تُخْلَطُ الْأَوْرَاقُ تِلْقَائِيًّا قَبْلَ أَنْ يَسْحَبَ مِنْهَا أَحَدٌ.</translation>
    </message>
    <message>
        <source>The game is paused. Press Enter, or Go On.</source>
        <extracomment>&quot;Go On&quot; is a button.</extracomment>
        <translation>اللُّعْبَةُ مُتَوَقِّفَةٌ. لِنُكْمِلَ، نَضْغَطُ Enter أَوْ «مُتَابَعَةٌ».</translation>
    </message>
    <message>
        <source>The game is paused. Press your switch.</source>
        <extracomment>To someone who plays with one big button, or two.</extracomment>
        <translation>اللُّعْبَةُ مُتَوَقِّفَةٌ. نَضْغَطُ الزِّرَّ الْخَاصَّ.</translation>
    </message>
    <message>
        <source>You can skip to the end once you are safe.</source>
        <extracomment>The answer to Skip to End while you still have cards.</extracomment>
        <translation>يُمْكِنُ الْقَفْزُ إِلَى النِّهَايَةِ بَعْدَ أَنْ تَنْتَهِيَ أَوْرَاقُك.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>spades</source>
        <extracomment>A suit, as in &quot;seven of spades&quot;.</extracomment>
        <translation>الْبَسْتُونِيِّ</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>A suit, as in &quot;seven of hearts&quot;.</extracomment>
        <translation>الْقُلُوبِ</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>A suit, as in &quot;seven of diamonds&quot;.</extracomment>
        <translation>الدِّينَارِيِّ</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>A suit, as in &quot;seven of clubs&quot;.</extracomment>
        <translation>السِّبَاتِيِّ</translation>
    </message>
    <message>
        <source>two of {suit} | the: the two of {suit} | your: your two of {suit} | many: twos</source>
        <extracomment>A card. Forms: &quot;You take the two of clubs&quot;, &quot;June takes your two of clubs&quot;, &quot;twos&quot;.</extracomment>
        <translation>اثْنَيْنِ {suit} | acc: اثْنَيْنِ {suit} | of: اثْنَيْنِ {suit} | many: أَوْرَاقَ الِاثْنَيْنِ | dual: وَرَقَتَيِ الِاثْنَيْنِ | two: وَرَقَتَا الِاثْنَيْنِ | twoacc: وَرَقَتَيِ الِاثْنَيْنِ | obj: وَرَقَةَ اثْنَيْنِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>three of {suit} | the: the three of {suit} | your: your three of {suit} | many: threes</source>
        <extracomment>A card. Forms: &quot;You take the three of clubs&quot;, &quot;June takes your three of clubs&quot;, &quot;threes&quot;.</extracomment>
        <translation>ثَلَاثَةُ {suit} | acc: ثَلَاثَةَ {suit} | of: ثَلَاثَةِ {suit} | many: أَوْرَاقَ الثَّلَاثَةِ | dual: وَرَقَتَيِ الثَّلَاثَةِ | two: وَرَقَتَا الثَّلَاثَةِ | twoacc: وَرَقَتَيِ الثَّلَاثَةِ | obj: وَرَقَةَ ثَلَاثَةِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>four of {suit} | the: the four of {suit} | your: your four of {suit} | many: fours</source>
        <extracomment>A card. Forms: &quot;You take the four of clubs&quot;, &quot;June takes your four of clubs&quot;, &quot;fours&quot;.</extracomment>
        <translation>أَرْبَعَةُ {suit} | acc: أَرْبَعَةَ {suit} | of: أَرْبَعَةِ {suit} | many: أَوْرَاقَ الْأَرْبَعَةِ | dual: وَرَقَتَيِ الْأَرْبَعَةِ | two: وَرَقَتَا الْأَرْبَعَةِ | twoacc: وَرَقَتَيِ الْأَرْبَعَةِ | obj: وَرَقَةَ أَرْبَعَةِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>five of {suit} | the: the five of {suit} | your: your five of {suit} | many: fives</source>
        <extracomment>A card. Forms: &quot;You take the five of clubs&quot;, &quot;June takes your five of clubs&quot;, &quot;fives&quot;.</extracomment>
        <translation>خَمْسَةُ {suit} | acc: خَمْسَةَ {suit} | of: خَمْسَةِ {suit} | many: أَوْرَاقَ الْخَمْسَةِ | dual: وَرَقَتَيِ الْخَمْسَةِ | two: وَرَقَتَا الْخَمْسَةِ | twoacc: وَرَقَتَيِ الْخَمْسَةِ | obj: وَرَقَةَ خَمْسَةِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>six of {suit} | the: the six of {suit} | your: your six of {suit} | many: sixes</source>
        <extracomment>A card. Forms: &quot;You take the six of clubs&quot;, &quot;June takes your six of clubs&quot;, &quot;sixes&quot;.</extracomment>
        <translation>سِتَّةُ {suit} | acc: سِتَّةَ {suit} | of: سِتَّةِ {suit} | many: أَوْرَاقَ السِّتَّةِ | dual: وَرَقَتَيِ السِّتَّةِ | two: وَرَقَتَا السِّتَّةِ | twoacc: وَرَقَتَيِ السِّتَّةِ | obj: وَرَقَةَ سِتَّةِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>seven of {suit} | the: the seven of {suit} | your: your seven of {suit} | many: sevens</source>
        <extracomment>A card. Forms: &quot;You take the seven of clubs&quot;, &quot;June takes your seven of clubs&quot;, &quot;sevens&quot;.</extracomment>
        <translation>سَبْعَةُ {suit} | acc: سَبْعَةَ {suit} | of: سَبْعَةِ {suit} | many: أَوْرَاقَ السَّبْعَةِ | dual: وَرَقَتَيِ السَّبْعَةِ | two: وَرَقَتَا السَّبْعَةِ | twoacc: وَرَقَتَيِ السَّبْعَةِ | obj: وَرَقَةَ سَبْعَةِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>eight of {suit} | the: the eight of {suit} | your: your eight of {suit} | many: eights</source>
        <extracomment>A card. Forms: &quot;You take the eight of clubs&quot;, &quot;June takes your eight of clubs&quot;, &quot;eights&quot;.</extracomment>
        <translation>ثَمَانِيَةُ {suit} | acc: ثَمَانِيَةَ {suit} | of: ثَمَانِيَةِ {suit} | many: أَوْرَاقَ الثَّمَانِيَةِ | dual: وَرَقَتَيِ الثَّمَانِيَةِ | two: وَرَقَتَا الثَّمَانِيَةِ | twoacc: وَرَقَتَيِ الثَّمَانِيَةِ | obj: وَرَقَةَ ثَمَانِيَةِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>nine of {suit} | the: the nine of {suit} | your: your nine of {suit} | many: nines</source>
        <extracomment>A card. Forms: &quot;You take the nine of clubs&quot;, &quot;June takes your nine of clubs&quot;, &quot;nines&quot;.</extracomment>
        <translation>تِسْعَةُ {suit} | acc: تِسْعَةَ {suit} | of: تِسْعَةِ {suit} | many: أَوْرَاقَ التِّسْعَةِ | dual: وَرَقَتَيِ التِّسْعَةِ | two: وَرَقَتَا التِّسْعَةِ | twoacc: وَرَقَتَيِ التِّسْعَةِ | obj: وَرَقَةَ تِسْعَةِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>ten of {suit} | the: the ten of {suit} | your: your ten of {suit} | many: tens</source>
        <extracomment>A card. Forms: &quot;You take the ten of clubs&quot;, &quot;June takes your ten of clubs&quot;, &quot;tens&quot;.</extracomment>
        <translation>عَشَرَةُ {suit} | acc: عَشَرَةَ {suit} | of: عَشَرَةِ {suit} | many: أَوْرَاقَ الْعَشَرَةِ | dual: وَرَقَتَيِ الْعَشَرَةِ | two: وَرَقَتَا الْعَشَرَةِ | twoacc: وَرَقَتَيِ الْعَشَرَةِ | obj: وَرَقَةَ عَشَرَةِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>jack of {suit} | the: the jack of {suit} | your: your jack of {suit} | many: jacks</source>
        <extracomment>A card. Forms: &quot;You take the jack of clubs&quot;, &quot;June takes your jack of clubs&quot;, &quot;jacks&quot;.</extracomment>
        <translation>وَلَدُ {suit} | acc: وَرَقَةَ وَلَدِ {suit} | of: وَلَدِ {suit} | many: أَوْرَاقَ الْوَلَدِ | dual: وَرَقَتَيِ الْوَلَدِ | two: وَرَقَتَا الْوَلَدِ | twoacc: وَرَقَتَيِ الْوَلَدِ | obj: وَرَقَةَ وَلَدِ {suit} | gender: he</translation>
    </message>
    <message>
        <source>queen of {suit} | the: the queen of {suit} | your: your queen of {suit} | many: queens</source>
        <extracomment>A card. Forms: &quot;You take the queen of clubs&quot;, &quot;June takes your queen of clubs&quot;, &quot;queens&quot;.</extracomment>
        <translation>بِنْتُ {suit} | acc: وَرَقَةَ بِنْتِ {suit} | of: بِنْتِ {suit} | many: أَوْرَاقَ الْبِنْتِ | dual: وَرَقَتَيِ الْبِنْتِ | two: وَرَقَتَا الْبِنْتِ | twoacc: وَرَقَتَيِ الْبِنْتِ | obj: وَرَقَةَ بِنْتِ {suit} | gender: she</translation>
    </message>
    <message>
        <source>king of {suit} | the: the king of {suit} | your: your king of {suit} | many: kings</source>
        <extracomment>A card. Forms: &quot;You take the king of clubs&quot;, &quot;June takes your king of clubs&quot;, &quot;kings&quot;.</extracomment>
        <translation>مَلِكُ {suit} | acc: مَلِكَ {suit} | of: مَلِكِ {suit} | many: الْمُلُوكَ | dual: وَرَقَتَيِ الْمَلِكِ | two: وَرَقَتَا الْمَلِكِ | twoacc: وَرَقَتَيِ الْمَلِكِ | obj: وَرَقَةَ مَلِكِ {suit} | gender: he</translation>
    </message>
    <message>
        <source>ace of {suit} | the: the ace of {suit} | your: your ace of {suit} | many: aces</source>
        <extracomment>A card. Forms: &quot;You take the ace of clubs&quot;, &quot;June takes your ace of clubs&quot;, &quot;aces&quot;.</extracomment>
        <translation>آسُ {suit} | acc: آسَ {suit} | of: آسِ {suit} | many: أَوْرَاقَ الْآسِ | dual: وَرَقَتَيِ الْآسِ | two: وَرَقَتَا الْآسِ | twoacc: وَرَقَتَيِ الْآسِ | obj: وَرَقَةَ آسِ {suit} | gender: he</translation>
    </message>
    <message>
        <source>apple | the: an apple | your: your apple | many: apples</source>
        <extracomment>A picture card. Forms: &quot;You take an apple&quot;, &quot;June takes your apple&quot;, &quot;apples&quot;.</extracomment>
        <translation>تُفَّاحَةٌ | acc: تُفَّاحَةً | of: التُّفَّاحَةِ | many: التُّفَّاحَاتِ | dual: وَرَقَتَيِ التُّفَّاحَةِ | two: تُفَّاحَتَانِ | twoacc: تُفَّاحَتَيْنِ | obj: وَرَقَةَ التُّفَّاحَةِ | gender: she</translation>
    </message>
    <message>
        <source>duck | the: a duck | your: your duck | many: ducks</source>
        <extracomment>A picture card. Forms: &quot;You take a duck&quot;, &quot;June takes your duck&quot;, &quot;ducks&quot;.</extracomment>
        <translation>بَطَّةٌ | acc: بَطَّةً | of: الْبَطَّةِ | many: الْبَطَّاتِ | dual: وَرَقَتَيِ الْبَطَّةِ | two: بَطَّتَانِ | twoacc: بَطَّتَيْنِ | obj: وَرَقَةَ الْبَطَّةِ | gender: she</translation>
    </message>
    <message>
        <source>house | the: a house | your: your house | many: houses</source>
        <extracomment>A picture card. Forms: &quot;You take a house&quot;, &quot;June takes your house&quot;, &quot;houses&quot;.</extracomment>
        <translation>بَيْتٌ | acc: بَيْتًا | of: الْبَيْتِ | many: الْبُيُوتَ | dual: وَرَقَتَيِ الْبَيْتِ | two: بَيْتَانِ | twoacc: بَيْتَيْنِ | obj: وَرَقَةَ الْبَيْتِ | gender: he</translation>
    </message>
    <message>
        <source>fish | the: a fish | your: your fish | many: fish</source>
        <extracomment>A picture card. Forms: &quot;You take a fish&quot;, &quot;June takes your fish&quot;, &quot;fish&quot;.</extracomment>
        <translation>سَمَكَةٌ | acc: سَمَكَةً | of: السَّمَكَةِ | many: السَّمَكَاتِ | dual: وَرَقَتَيِ السَّمَكَةِ | two: سَمَكَتَانِ | twoacc: سَمَكَتَيْنِ | obj: وَرَقَةَ السَّمَكَةِ | gender: she</translation>
    </message>
    <message>
        <source>tree | the: a tree | your: your tree | many: trees</source>
        <extracomment>A picture card. Forms: &quot;You take a tree&quot;, &quot;June takes your tree&quot;, &quot;trees&quot;.</extracomment>
        <translation>شَجَرَةٌ | acc: شَجَرَةً | of: الشَّجَرَةِ | many: الْأَشْجَارَ | dual: صُورَتَيِ الشَّجَرَةِ | two: شَجَرَتَانِ | twoacc: شَجَرَتَيْنِ | obj: صُورَةَ الشَّجَرَةِ | gender: she</translation>
    </message>
    <message>
        <source>car | the: a car | your: your car | many: cars</source>
        <extracomment>A picture card. Forms: &quot;You take a car&quot;, &quot;June takes your car&quot;, &quot;cars&quot;.</extracomment>
        <translation>سَيَّارَةٌ | acc: سَيَّارَةً | of: السَّيَّارَةِ | many: السَّيَّارَاتِ | dual: وَرَقَتَيِ السَّيَّارَةِ | two: سَيَّارَتَانِ | twoacc: سَيَّارَتَيْنِ | obj: وَرَقَةَ السَّيَّارَةِ | gender: she</translation>
    </message>
    <message>
        <source>moon | the: a moon | your: your moon | many: moons</source>
        <extracomment>A picture card. Forms: &quot;You take a moon&quot;, &quot;June takes your moon&quot;, &quot;moons&quot;.</extracomment>
        <translation>قَمَرٌ | acc: قَمَرًا | of: الْقَمَرِ | many: الْأَقْمَارَ | dual: وَرَقَتَيِ الْقَمَرِ | two: قَمَرَانِ | twoacc: قَمَرَيْنِ | obj: وَرَقَةَ الْقَمَرِ | gender: he</translation>
    </message>
    <message>
        <source>butterfly | the: a butterfly | your: your butterfly | many: butterflies</source>
        <extracomment>A picture card. Forms: &quot;You take a butterfly&quot;, &quot;June takes your butterfly&quot;, &quot;butterflies&quot;.</extracomment>
        <translation>فَرَاشَةٌ | acc: فَرَاشَةً | of: الْفَرَاشَةِ | many: الْفَرَاشَاتِ | dual: وَرَقَتَيِ الْفَرَاشَةِ | two: فَرَاشَتَانِ | twoacc: فَرَاشَتَيْنِ | obj: وَرَقَةَ الْفَرَاشَةِ | gender: she</translation>
    </message>
    <message>
        <source>boat | the: a boat | your: your boat | many: boats</source>
        <extracomment>A picture card. Forms: &quot;You take a boat&quot;, &quot;June takes your boat&quot;, &quot;boats&quot;.</extracomment>
        <translation>قَارِبٌ | acc: قَارِبًا | of: الْقَارِبِ | many: الْقَوَارِبَ | dual: وَرَقَتَيِ الْقَارِبِ | two: قَارِبَانِ | twoacc: قَارِبَيْنِ | obj: وَرَقَةَ الْقَارِبِ | gender: he</translation>
    </message>
    <message>
        <source>flower | the: a flower | your: your flower | many: flowers</source>
        <extracomment>A picture card. Forms: &quot;You take a flower&quot;, &quot;June takes your flower&quot;, &quot;flowers&quot;.</extracomment>
        <translation>زَهْرَةٌ | acc: زَهْرَةً | of: الزَّهْرَةِ | many: الْأَزْهَارَ | dual: صُورَتَيِ الزَّهْرَةِ | two: زَهْرَتَانِ | twoacc: زَهْرَتَيْنِ | obj: صُورَةَ الزَّهْرَةِ | gender: she</translation>
    </message>
    <message>
        <source>umbrella | the: an umbrella | your: your umbrella | many: umbrellas</source>
        <extracomment>A picture card. Forms: &quot;You take an umbrella&quot;, &quot;June takes your umbrella&quot;, &quot;umbrellas&quot;.</extracomment>
        <translation>مِظَلَّةٌ | acc: مِظَلَّةً | of: الْمِظَلَّةِ | many: الْمِظَلَّاتِ | dual: وَرَقَتَيِ الْمِظَلَّةِ | two: مِظَلَّتَانِ | twoacc: مِظَلَّتَيْنِ | obj: وَرَقَةَ الْمِظَلَّةِ | gender: she</translation>
    </message>
    <message>
        <source>beach ball | the: a beach ball | your: your beach ball | many: beach balls</source>
        <extracomment>A picture card. Forms: &quot;You take a beach ball&quot;, &quot;beach balls&quot;.</extracomment>
        <translation>كُرَةٌ | acc: كُرَةً | of: الْكُرَةِ | many: الْكُرَاتِ | dual: وَرَقَتَيِ الْكُرَةِ | two: كُرَتَانِ | twoacc: كُرَتَيْنِ | obj: وَرَقَةَ الْكُرَةِ | gender: she</translation>
    </message>
    <message>
        <source>sun | the: a sun | your: your sun | many: suns</source>
        <extracomment>A picture card. Forms: &quot;You take a sun&quot;, &quot;June takes your sun&quot;, &quot;suns&quot;.</extracomment>
        <translation>شَمْسٌ | acc: شَمْسًا | of: الشَّمْسِ | many: الشُّمُوسَ | dual: وَرَقَتَيِ الشَّمْسِ | two: شَمْسَانِ | twoacc: شَمْسَيْنِ | obj: وَرَقَةَ الشَّمْسِ | gender: she</translation>
    </message>
    <message>
        <source>joker | the: the joker | your: your joker</source>
        <extracomment>A card. Forms: &quot;You take the joker&quot;, &quot;June takes your joker&quot;.</extracomment>
        <translation>الْجُوكَرُ | acc: الْجُوكَرَ | of: الْجُوكَرِ | obj: وَرَقَةَ الْجُوكَرِ | gender: he</translation>
    </message>
    <message>
        <source>Old Maid | the: the Old Maid | your: the Old Maid | gender: she</source>
        <extracomment>The odd card, by a kind local name: &quot;Walt has the Old Maid&quot;, &quot;June takes the Old Maid&quot;.</extracomment>
        <translation>السَّيِّدَةُ مِشْمِشَةُ | acc: وَرَقَةَ السَّيِّدَةِ مِشْمِشَةَ | of: السَّيِّدَةِ مِشْمِشَةَ | obj: وَرَقَةَ السَّيِّدَةِ مِشْمِشَةَ | gender: she</translation>
    </message>
    <message>
        <source>Old Boy | the: the Old Boy | gender: he</source>
        <extracomment>The odd card when it is the jack of spades. Form: &quot;Walt has the Old Boy&quot;.</extracomment>
        <translation>السَّيِّدُ سِمْسِمٌ | acc: وَرَقَةَ السَّيِّدِ سِمْسِمٍ | of: السَّيِّدِ سِمْسِمٍ | obj: وَرَقَةَ السَّيِّدِ سِمْسِمٍ | gender: he</translation>
    </message>
    <message>
        <source>Old King | the: the Old King | gender: he</source>
        <extracomment>The odd card when it is the king of spades. Give the forms that the Old Boy has.</extracomment>
        <translation>الْمَلِكُ فُسْتُقٌ | acc: وَرَقَةَ الْمَلِكِ فُسْتُقٍ | of: الْمَلِكِ فُسْتُقٍ | obj: وَرَقَةَ الْمَلِكِ فُسْتُقٍ | gender: he</translation>
    </message>
    <message>
        <source>J Q K A</source>
        <extracomment>The letters on the jack, queen, king and ace, with spaces between: &quot;V D R A&quot; in French.</extracomment>
        <translation>J Q K A</translation>
    </message>
    <message>
        <source>s h d c</source>
        <extracomment>For a braille display, a letter or two for spades, hearts, diamonds and clubs.</extracomment>
        <translation>ب ق د س</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>For a braille display: &quot;7c&quot; is the seven of clubs. Put the suit first if your language does.</extracomment>
        <translation>{rank}{suit}</translation>
    </message>
    <message>
        <source>cow | the: a cow | your: your cow | many: cows</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>بَقَرَةٌ | acc: بَقَرَةً | of: الْبَقَرَةِ | many: الْبَقَرَاتِ | dual: وَرَقَتَيِ الْبَقَرَةِ | two: بَقَرَتَانِ | twoacc: بَقَرَتَيْنِ | obj: وَرَقَةَ الْبَقَرَةِ | gender: she</translation>
    </message>
    <message>
        <source>lion | the: a lion | your: your lion | many: lions</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>أَسَدٌ | acc: أَسَدًا | of: الْأَسَدِ | many: الْأُسُودَ | dual: وَرَقَتَيِ الْأَسَدِ | two: أَسَدَانِ | twoacc: أَسَدَيْنِ | obj: وَرَقَةَ الْأَسَدِ | gender: he</translation>
    </message>
    <message>
        <source>camel | the: a camel | your: your camel | many: camels</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>جَمَلٌ | acc: جَمَلًا | of: الْجَمَلِ | many: الْجِمَالَ | dual: وَرَقَتَيِ الْجَمَلِ | two: جَمَلَانِ | twoacc: جَمَلَيْنِ | obj: وَرَقَةَ الْجَمَلِ | gender: he</translation>
    </message>
    <message>
        <source>penguin | the: a penguin | your: your penguin | many: penguins</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>بِطْرِيقٌ | acc: بِطْرِيقًا | of: الْبِطْرِيقِ | many: الْبَطَارِيقَ | dual: وَرَقَتَيِ الْبِطْرِيقِ | two: بِطْرِيقَانِ | twoacc: بِطْرِيقَيْنِ | obj: وَرَقَةَ الْبِطْرِيقِ | gender: he</translation>
    </message>
    <message>
        <source>turtle | the: a turtle | your: your turtle | many: turtles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>سُلَحْفَاةٌ | acc: سُلَحْفَاةً | of: السُّلَحْفَاةِ | many: السَّلَاحِفَ | dual: وَرَقَتَيِ السُّلَحْفَاةِ | two: سُلَحْفَاتَانِ | twoacc: سُلَحْفَاتَيْنِ | obj: وَرَقَةَ السُّلَحْفَاةِ | gender: she</translation>
    </message>
    <message>
        <source>giraffe | the: a giraffe | your: your giraffe | many: giraffes</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>زَرَافَةٌ | acc: زَرَافَةً | of: الزَّرَافَةِ | many: الزَّرَافَاتِ | dual: وَرَقَتَيِ الزَّرَافَةِ | two: زَرَافَتَانِ | twoacc: زَرَافَتَيْنِ | obj: وَرَقَةَ الزَّرَافَةِ | gender: she</translation>
    </message>
    <message>
        <source>bee | the: a bee | your: your bee | many: bees</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>نَحْلَةٌ | acc: نَحْلَةً | of: النَّحْلَةِ | many: النَّحَلَاتِ | dual: وَرَقَتَيِ النَّحْلَةِ | two: نَحْلَتَانِ | twoacc: نَحْلَتَيْنِ | obj: وَرَقَةَ النَّحْلَةِ | gender: she</translation>
    </message>
    <message>
        <source>sheep | the: a sheep | your: your sheep | many: sheep</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>خَرُوفٌ | acc: خَرُوفًا | of: الْخَرُوفِ | many: الْخِرَافَ | dual: وَرَقَتَيِ الْخَرُوفِ | two: خَرُوفَانِ | twoacc: خَرُوفَيْنِ | obj: وَرَقَةَ الْخَرُوفِ | gender: he</translation>
    </message>
    <message>
        <source>crocodile | the: a crocodile | your: your crocodile | many: crocodiles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>تِمْسَاحٌ | acc: تِمْسَاحًا | of: التِّمْسَاحِ | many: التَّمَاسِيحَ | dual: وَرَقَتَيِ التِّمْسَاحِ | two: تِمْسَاحَانِ | twoacc: تِمْسَاحَيْنِ | obj: وَرَقَةَ التِّمْسَاحِ | gender: he</translation>
    </message>
    <message>
        <source>horse | the: a horse | your: your horse | many: horses</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>حِصَانٌ | acc: حِصَانًا | of: الْحِصَانِ | many: الْأَحْصِنَةَ | dual: وَرَقَتَيِ الْحِصَانِ | two: حِصَانَانِ | twoacc: حِصَانَيْنِ | obj: وَرَقَةَ الْحِصَانِ | gender: he</translation>
    </message>
    <message>
        <source>whale | the: a whale | your: your whale | many: whales</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>حُوتٌ | acc: حُوتًا | of: الْحُوتِ | many: الْحِيتَانَ | dual: وَرَقَتَيِ الْحُوتِ | two: حُوتَانِ | twoacc: حُوتَيْنِ | obj: وَرَقَةَ الْحُوتِ | gender: he</translation>
    </message>
    <message>
        <source>hen | the: a hen | your: your hen | many: hens</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>دَجَاجَةٌ | acc: دَجَاجَةً | of: الدَّجَاجَةِ | many: الدَّجَاجَاتِ | dual: وَرَقَتَيِ الدَّجَاجَةِ | two: دَجَاجَتَانِ | twoacc: دَجَاجَتَيْنِ | obj: وَرَقَةَ الدَّجَاجَةِ | gender: she</translation>
    </message>
    <message>
        <source>snail | the: a snail | your: your snail | many: snails</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>حَلَزُونٌ | acc: حَلَزُونًا | of: الْحَلَزُونِ | many: الْحَلَزُونَاتِ | dual: وَرَقَتَيِ الْحَلَزُونِ | two: حَلَزُونَانِ | twoacc: حَلَزُونَيْنِ | obj: وَرَقَةَ الْحَلَزُونِ | gender: he</translation>
    </message>
    <message>
        <source>banana | the: a banana | your: your banana | many: bananas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>مَوْزَةٌ | acc: مَوْزَةً | of: الْمَوْزَةِ | many: صُوَرَ الْمَوْزِ | dual: صُورَتَيِ الْمَوْزَةِ | two: مَوْزَتَانِ | twoacc: مَوْزَتَيْنِ | obj: صُورَةَ الْمَوْزَةِ | gender: she</translation>
    </message>
    <message>
        <source>carrot | the: a carrot | your: your carrot | many: carrots</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>جَزَرَةٌ | acc: جَزَرَةً | of: الْجَزَرَةِ | many: الْجَزَرَاتِ | dual: وَرَقَتَيِ الْجَزَرَةِ | two: جَزَرَتَانِ | twoacc: جَزَرَتَيْنِ | obj: وَرَقَةَ الْجَزَرَةِ | gender: she</translation>
    </message>
    <message>
        <source>strawberry | the: a strawberry | your: your strawberry | many: strawberries</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>فَرَاوِلَةٌ | acc: فَرَاوِلَةً | of: الْفَرَاوِلَةِ | many: صُوَرَ الْفَرَاوِلَةِ | dual: صُورَتَيِ الْفَرَاوِلَةِ | two: فَرَاوِلَتَانِ | twoacc: فَرَاوِلَتَيْنِ | obj: صُورَةَ الْفَرَاوِلَةِ | gender: she</translation>
    </message>
    <message>
        <source>cheese | the: a cheese | your: your cheese | many: cheeses</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>جُبْنَةٌ | acc: جُبْنَةً | of: الْجُبْنَةِ | many: الْأَجْبَانَ | dual: وَرَقَتَيِ الْجُبْنَةِ | two: جُبْنَتَانِ | twoacc: جُبْنَتَيْنِ | obj: وَرَقَةَ الْجُبْنَةِ | gender: she</translation>
    </message>
    <message>
        <source>bunch of grapes | the: a bunch of grapes | your: your bunch of grapes | many: bunches of grapes</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>عُنْقُودُ عِنَبٍ | acc: عُنْقُودَ عِنَبٍ | of: الْعِنَبِ | many: عَنَاقِيدَ الْعِنَبِ | dual: صُورَتَيِ الْعِنَبِ | two: عُنْقُودَا عِنَبٍ | twoacc: عُنْقُودَيْ عِنَبٍ | obj: صُورَةَ الْعِنَبِ | gender: he</translation>
    </message>
    <message>
        <source>pizza | the: a pizza | your: your pizza | many: pizzas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>قِطْعَةُ بِيتْزَا | acc: قِطْعَةَ بِيتْزَا | of: الْبِيتْزَا | many: قِطَعَ الْبِيتْزَا | dual: وَرَقَتَيِ الْبِيتْزَا | two: قِطْعَتَا بِيتْزَا | twoacc: قِطْعَتَيْ بِيتْزَا | obj: وَرَقَةَ الْبِيتْزَا | gender: she</translation>
    </message>
    <message>
        <source>head of broccoli | the: a head of broccoli | your: your head of broccoli | many: heads of broccoli</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>قِطْعَةُ بُرُوكْلِي | acc: قِطْعَةَ بُرُوكْلِي | of: الْبُرُوكْلِي | many: قِطَعَ الْبُرُوكْلِي | dual: صُورَتَيِ الْبُرُوكْلِي | two: قِطْعَتَا بُرُوكْلِي | twoacc: قِطْعَتَيْ بُرُوكْلِي | obj: صُورَةَ الْبُرُوكْلِي | gender: she</translation>
    </message>
    <message>
        <source>fried egg | the: a fried egg | your: your fried egg | many: fried eggs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>طَبَقُ بَيْضٍ | acc: طَبَقَ بَيْضٍ | of: الْبَيْضِ | many: أَطْبَاقَ الْبَيْضِ | dual: وَرَقَتَيِ الْبَيْضِ | two: طَبَقَا بَيْضٍ | twoacc: طَبَقَيْ بَيْضٍ | obj: وَرَقَةَ الْبَيْضِ | gender: he</translation>
    </message>
    <message>
        <source>ice cream | the: an ice cream | your: your ice cream | many: ice creams</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>قِطْعَةُ مُثَلَّجَاتٍ | acc: قِطْعَةَ مُثَلَّجَاتٍ | of: الْمُثَلَّجَاتِ | many: قِطَعَ الْمُثَلَّجَاتِ | dual: وَرَقَتَيِ الْمُثَلَّجَاتِ | two: قِطْعَتَا مُثَلَّجَاتٍ | twoacc: قِطْعَتَيْ مُثَلَّجَاتٍ | obj: وَرَقَةَ الْمُثَلَّجَاتِ | gender: she</translation>
    </message>
    <message>
        <source>loaf of bread | the: a loaf of bread | your: your loaf of bread | many: loaves of bread</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>رَغِيفٌ | acc: رَغِيفًا | of: الرَّغِيفِ | many: الْأَرْغِفَةَ | dual: وَرَقَتَيِ الرَّغِيفِ | two: رَغِيفَانِ | twoacc: رَغِيفَيْنِ | obj: وَرَقَةَ الرَّغِيفِ | gender: he</translation>
    </message>
    <message>
        <source>watermelon | the: a watermelon | your: your watermelon | many: watermelons</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>بِطِّيخَةٌ | acc: بِطِّيخَةً | of: الْبِطِّيخَةِ | many: الْبِطِّيخَاتِ | dual: وَرَقَتَيِ الْبِطِّيخَةِ | two: بِطِّيخَتَانِ | twoacc: بِطِّيخَتَيْنِ | obj: وَرَقَةَ الْبِطِّيخَةِ | gender: she</translation>
    </message>
    <message>
        <source>corn cob | the: a corn cob | your: your corn cob | many: corn cobs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>كُوزُ ذُرَةٍ | acc: كُوزَ ذُرَةٍ | of: الذُّرَةِ | many: أَكْوَازَ الذُّرَةِ | dual: صُورَتَيِ الذُّرَةِ | two: كُوزَا ذُرَةٍ | twoacc: كُوزَيْ ذُرَةٍ | obj: صُورَةَ الذُّرَةِ | gender: he</translation>
    </message>
    <message>
        <source>cookie | the: a cookie | your: your cookie | many: cookies</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>بَسْكَوِيتَةٌ | acc: بَسْكَوِيتَةً | of: الْبَسْكَوِيتَةِ | many: صُوَرَ الْبَسْكَوِيتِ | dual: وَرَقَتَيِ الْبَسْكَوِيتَةِ | two: بَسْكَوِيتَتَانِ | twoacc: بَسْكَوِيتَتَيْنِ | obj: وَرَقَةَ الْبَسْكَوِيتَةِ | gender: she</translation>
    </message>
    <message>
        <source>happy face | the: the happy-face card | your: your happy-face card | many: happy faces</source>
        <extracomment>A card with a happy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ سَعِيدٌ | acc: وَجْهًا سَعِيدًا | of: الْوَجْهِ السَّعِيدِ | many: الْوُجُوهَ السَّعِيدَةَ | dual: وَرَقَتَيِ الْوَجْهِ السَّعِيدِ | two: وَجْهَانِ سَعِيدَانِ | twoacc: وَجْهَيْنِ سَعِيدَيْنِ | obj: وَرَقَةَ الْوَجْهِ السَّعِيدِ | gender: he</translation>
    </message>
    <message>
        <source>sad face | the: the sad-face card | your: your sad-face card | many: sad faces</source>
        <extracomment>A card with a sad face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ حَزِينٌ | acc: وَجْهًا حَزِينًا | of: الْوَجْهِ الْحَزِينِ | many: الْوُجُوهَ الْحَزِينَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْحَزِينِ | two: وَجْهَانِ حَزِينَانِ | twoacc: وَجْهَيْنِ حَزِينَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْحَزِينِ | gender: he</translation>
    </message>
    <message>
        <source>angry face | the: the angry-face card | your: your angry-face card | many: angry faces</source>
        <extracomment>A card with an angry face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ غَاضِبٌ | acc: وَجْهًا غَاضِبًا | of: الْوَجْهِ الْغَاضِبِ | many: الْوُجُوهَ الْغَاضِبَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْغَاضِبِ | two: وَجْهَانِ غَاضِبَانِ | twoacc: وَجْهَيْنِ غَاضِبَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْغَاضِبِ | gender: he</translation>
    </message>
    <message>
        <source>surprised face | the: the surprised-face card | your: your surprised-face card | many: surprised faces</source>
        <extracomment>A card with a surprised face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ مُنْدَهِشٌ | acc: وَجْهًا مُنْدَهِشًا | of: الْوَجْهِ الْمُنْدَهِشِ | many: الْوُجُوهَ الْمُنْدَهِشَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْمُنْدَهِشِ | two: وَجْهَانِ مُنْدَهِشَانِ | twoacc: وَجْهَيْنِ مُنْدَهِشَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْمُنْدَهِشِ | gender: he</translation>
    </message>
    <message>
        <source>sleepy face | the: the sleepy-face card | your: your sleepy-face card | many: sleepy faces</source>
        <extracomment>A card with a sleepy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ نَاعِسٌ | acc: وَجْهًا نَاعِسًا | of: الْوَجْهِ النَّاعِسِ | many: الْوُجُوهَ النَّاعِسَةَ | dual: وَرَقَتَيِ الْوَجْهِ النَّاعِسِ | two: وَجْهَانِ نَاعِسَانِ | twoacc: وَجْهَيْنِ نَاعِسَيْنِ | obj: وَرَقَةَ الْوَجْهِ النَّاعِسِ | gender: he</translation>
    </message>
    <message>
        <source>scared face | the: the scared-face card | your: your scared-face card | many: scared faces</source>
        <extracomment>A card with a scared face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ خَائِفٌ | acc: وَجْهًا خَائِفًا | of: الْوَجْهِ الْخَائِفِ | many: الْوُجُوهَ الْخَائِفَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْخَائِفِ | two: وَجْهَانِ خَائِفَانِ | twoacc: وَجْهَيْنِ خَائِفَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْخَائِفِ | gender: he</translation>
    </message>
    <message>
        <source>silly face | the: the silly-face card | your: your silly-face card | many: silly faces</source>
        <extracomment>A card with a silly face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ مُضْحِكٌ | acc: وَجْهًا مُضْحِكًا | of: الْوَجْهِ الْمُضْحِكِ | many: الْوُجُوهَ الْمُضْحِكَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْمُضْحِكِ | two: وَجْهَانِ مُضْحِكَانِ | twoacc: وَجْهَيْنِ مُضْحِكَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْمُضْحِكِ | gender: he</translation>
    </message>
    <message>
        <source>loving face | the: the loving-face card | your: your loving-face card | many: loving faces</source>
        <extracomment>A card with a loving face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ حَنُونٌ | acc: وَجْهًا حَنُونًا | of: الْوَجْهِ الْحَنُونِ | many: الْوُجُوهَ الْحَنُونَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْحَنُونِ | two: وَجْهَانِ حَنُونَانِ | twoacc: وَجْهَيْنِ حَنُونَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْحَنُونِ | gender: he</translation>
    </message>
    <message>
        <source>sick face | the: the sick-face card | your: your sick-face card | many: sick faces</source>
        <extracomment>A card with a sick face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ مَرِيضٌ | acc: وَجْهًا مَرِيضًا | of: الْوَجْهِ الْمَرِيضِ | many: الْوُجُوهَ الْمَرِيضَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْمَرِيضِ | two: وَجْهَانِ مَرِيضَانِ | twoacc: وَجْهَيْنِ مَرِيضَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْمَرِيضِ | gender: he</translation>
    </message>
    <message>
        <source>shy face | the: the shy-face card | your: your shy-face card | many: shy faces</source>
        <extracomment>A card with a shy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ خَجُولٌ | acc: وَجْهًا خَجُولًا | of: الْوَجْهِ الْخَجُولِ | many: الْوُجُوهَ الْخَجُولَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْخَجُولِ | two: وَجْهَانِ خَجُولَانِ | twoacc: وَجْهَيْنِ خَجُولَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْخَجُولِ | gender: he</translation>
    </message>
    <message>
        <source>calm face | the: the calm-face card | your: your calm-face card | many: calm faces</source>
        <extracomment>A card with a calm face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ مُطْمَئِنٌّ | acc: وَجْهًا مُطْمَئِنًّا | of: الْوَجْهِ الْمُطْمَئِنِّ | many: الْوُجُوهَ الْمُطْمَئِنَّةَ | dual: وَرَقَتَيِ الْوَجْهِ الْمُطْمَئِنِّ | two: وَجْهَانِ مُطْمَئِنَّانِ | twoacc: وَجْهَيْنِ مُطْمَئِنَّيْنِ | obj: وَرَقَةَ الْوَجْهِ الْمُطْمَئِنِّ | gender: he</translation>
    </message>
    <message>
        <source>proud face | the: the proud-face card | your: your proud-face card | many: proud faces</source>
        <extracomment>A card with a proud face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ فَخُورٌ | acc: وَجْهًا فَخُورًا | of: الْوَجْهِ الْفَخُورِ | many: الْوُجُوهَ الْفَخُورَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْفَخُورِ | two: وَجْهَانِ فَخُورَانِ | twoacc: وَجْهَيْنِ فَخُورَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْفَخُورِ | gender: he</translation>
    </message>
    <message>
        <source>puzzled face | the: the puzzled-face card | your: your puzzled-face card | many: puzzled faces</source>
        <extracomment>A card with a puzzled face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>وَجْهٌ حَائِرٌ | acc: وَجْهًا حَائِرًا | of: الْوَجْهِ الْحَائِرِ | many: الْوُجُوهَ الْحَائِرَةَ | dual: وَرَقَتَيِ الْوَجْهِ الْحَائِرِ | two: وَجْهَانِ حَائِرَانِ | twoacc: وَجْهَيْنِ حَائِرَيْنِ | obj: وَرَقَةَ الْوَجْهِ الْحَائِرِ | gender: he</translation>
    </message>
    <message>
        <source>{count} | the: the {count} | your: your {count} | many: {count:plural}</source>
        <extracomment>A counting card, which has a numeral or that many things. {count} is a word, from one to 13. &quot;plural&quot; is a form of English alone: use your own.</extracomment>
        <translation>الْعَدَدُ {count} | acc: وَرَقَةَ الْعَدَدِ {count:gen} | of: الْعَدَدِ {count:gen} | many: أَوْرَاقَ الْعَدَدِ {count:gen} | dual: وَرَقَتَيِ الْعَدَدِ {count:gen} | two: وَرَقَتَا الْعَدَدِ {count:gen} | twoacc: وَرَقَتَيِ الْعَدَدِ {count:gen} | obj: وَرَقَةَ الْعَدَدِ {count:gen} | gender: he</translation>
    </message>
    <message>
        <source>{name} | the: the {name} card | your: your {name} card | many: {name} cards</source>
        <extracomment>A card that a family has named, such as Grandpa or dog. Nothing is known of the name&apos;s gender, so let your word for &quot;card&quot; carry the grammar, in every form that any card has.</extracomment>
        <translation>وَرَقَةُ «{name}» | acc: وَرَقَةَ «{name}» | of: «{name}» | many: صُوَرَ «{name}» | dual: وَرَقَتَيْ «{name}» | two: وَرَقَتَا «{name}» | twoacc: وَرَقَتَيْ «{name}» | obj: وَرَقَةَ «{name}» | gender: she</translation>
    </message>
    <message>
        <source>picture with the {sticker} | the: the picture with the {sticker} | your: your picture with the {sticker} | many: pictures with the {sticker}</source>
        <extracomment>A card that a family has not named. It has a small sticker in its corner, to call it by. {sticker} is a picture card, such as duck or moon, and has that card&apos;s forms: {sticker:the}. Give every form that any card has.</extracomment>
        <translation>صُورَةٌ بِمُلْصَقِ {sticker:of} | acc: صُورَةً بِمُلْصَقِ {sticker:of} | of: الصُّورَةِ ذَاتِ مُلْصَقِ {sticker:of} | many: الصُّوَرَ ذَاتَ مُلْصَقِ {sticker:of} | dual: صُورَتَيْ مُلْصَقِ {sticker:of} | two: صُورَتَانِ بِمُلْصَقِ {sticker:of} | twoacc: صُورَتَيْنِ بِمُلْصَقِ {sticker:of} | obj: الصُّورَةَ ذَاتَ مُلْصَقِ {sticker:of} | gender: she</translation>
    </message>
    <message>
        <source>surprise picture | the: the surprise picture | your: the surprise picture</source>
        <extracomment>A family&apos;s own picture in the Old Maid&apos;s place, with no name. Give every form that any card has.</extracomment>
        <translation>صُورَةُ الْمُفَاجَأَةِ | acc: صُورَةَ الْمُفَاجَأَةِ | of: صُورَةِ الْمُفَاجَأَةِ | many: صُوَرَ الْمُفَاجَأَةِ | dual: صُورَتَيِ الْمُفَاجَأَةِ | two: صُورَتَا الْمُفَاجَأَةِ | twoacc: صُورَتَيِ الْمُفَاجَأَةِ | obj: صُورَةَ الْمُفَاجَأَةِ | gender: she</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>{maid}?</source>
        <extracomment>The label on a queen that may turn out to be the odd card: &quot;Old Maid?&quot;</extracomment>
        <translation>{maid}؟</translation>
    </message>
    <message>
        <source>empty place, for no pair, {place} of {count}</source>
        <extracomment>The empty place after a child&apos;s cards. They choose it if the new card has no pair.</extracomment>
        <translation>مَكَانٌ فَارِغٌ، لِوَرَقَةٍ بِلَا شَبِيهٍ، {place} مِنْ {count}</translation>
    </message>
    <message>
        <source>secret, {place} of {count}</source>
        <extracomment>A card that is drawn face up, but that a voice must not name: &quot;secret, 3 of 6&quot;.</extracomment>
        <translation>سِرٌّ، {place} مِنْ {count}</translation>
    </message>
    <message>
        <source>card {place} of {count}</source>
        <extracomment>A face-down card: &quot;card 3 of 6&quot;.</extracomment>
        <translation>الْوَرَقَةُ {place} مِنْ {count}</translation>
    </message>
    <message>
        <source>pair of {card:many}, {place} of {count}</source>
        <extracomment>&quot;pair of fives, 1 of 3&quot;</extracomment>
        <translation>{card:two}، {place} مِنْ {count}</translation>
    </message>
    <message>
        <source>{card}, {place} of {count}</source>
        <extracomment>&quot;seven of diamonds, 2 of 5&quot;</extracomment>
        <translation>{card}، {place} مِنْ {count}</translation>
    </message>
    <message>
        <source>{card}, {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}، {maid}، {place} مِنْ {count}</translation>
    </message>
    <message>
        <source>{card}, maybe {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, maybe the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}، رُبَّمَا {maid}، {place} مِنْ {count}</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The label on the odd card, where that is one of a family&apos;s own pictures. Keep it short.</extracomment>
        <translation>بِلَا شَبِيهٍ</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Rose | gender: she</source>
        <extracomment>The fox. Choose names that are easy to say and to tell apart. Add forms as you need them.</extracomment>
        <translation>نُورَا | gender: she</translation>
    </message>
    <message>
        <source>Walt | gender: he</source>
        <extracomment>The bear&apos;s name, as in &quot;Walt is safe!&quot;</extracomment>
        <translation>سَامِي | gender: he</translation>
    </message>
    <message>
        <source>June | gender: she</source>
        <extracomment>The cat&apos;s name, as in &quot;June is safe!&quot;</extracomment>
        <translation>لُولُو | gender: she</translation>
    </message>
    <message>
        <source>Max | gender: he</source>
        <extracomment>The dog&apos;s name, as in &quot;Max is safe!&quot;</extracomment>
        <translation>بُوبِي | gender: he</translation>
    </message>
    <message>
        <source>Lily | gender: she</source>
        <extracomment>The rabbit&apos;s name, as in &quot;Lily is safe!&quot;</extracomment>
        <translation>لَيْلَى | gender: she</translation>
    </message>
    <message>
        <source>Hugo | gender: he</source>
        <extracomment>The owl&apos;s name, as in &quot;Hugo is safe!&quot;</extracomment>
        <translation>رَمْزِي | gender: he</translation>
    </message>
    <message>
        <source>Bella | gender: she</source>
        <extracomment>The elephant&apos;s name, as in &quot;Bella is safe!&quot;</extracomment>
        <translation>دِينَا | gender: she</translation>
    </message>
    <message>
        <source>Finn | gender: he</source>
        <extracomment>The frog&apos;s name, as in &quot;Finn is safe!&quot;</extracomment>
        <translation>زِيزُو | gender: he</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>Peekaboo!</source>
        <extracomment>The Old Maid, as a child draws her.</extracomment>
        <translation>بَخْ! أَنَا هُنَا!</translation>
    </message>
    <message>
        <source>Bye-bye!</source>
        <extracomment>The Old Maid, as an animal takes her from the child.</extracomment>
        <translation>مَعَ السَّلَامَةِ!</translation>
    </message>
    <message>
        <source>Hee hee! That tickles my tail!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>هِي هِي! هَذَا يُدَغْدِغُ ذَيْلِي!</translation>
    </message>
    <message>
        <source>I have a trick up my sleeve!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>عِنْدِي حِيلَةٌ عَجِيبَةٌ!</translation>
    </message>
    <message>
        <source>Knock, knock! It&apos;s me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>طَقْ طَقْ! مَنْ بِالْبَابِ؟ أَنَا!</translation>
    </message>
    <message>
        <source>I can hide. Now you see me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>أَيْنَ اخْتَبَأْتُ؟ هَا أَنَا!</translation>
    </message>
    <message>
        <source>Hee hee! I love a good joke.</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>هِي هِي! أُحِبُّ الْمُزَاحَ.</translation>
    </message>
    <message>
        <source>I&apos;m tiptoeing. Can you hear me?</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>أَمْشِي عَلَى أَطْرَافِ أَصَابِعِي. مَنْ يَسْمَعُنِي؟</translation>
    </message>
    <message>
        <source>Ho ho! Is it time for honey?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>هُو هُو! هَلْ حَانَ وَقْتُ الْعَسَلِ؟</translation>
    </message>
    <message>
        <source>My tummy is rumbling!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>عَصَافِيرُ بَطْنِي تُزَقْزِقُ!</translation>
    </message>
    <message>
        <source>Who wants a big bear hug?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>مَنْ يُرِيدُ حِضْنًا كَبِيرًا مِنَ الدَّبْدُوبِ؟</translation>
    </message>
    <message>
        <source>Yawn! I need a little nap.</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>آهْ، أَنَا نَعْسَانُ! سَأَنَامُ قَلِيلًا.</translation>
    </message>
    <message>
        <source>Oops, my paws are sticky!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>أُوهْ، الْتَصَقَتْ يَدَايَ بِالْعَسَلِ!</translation>
    </message>
    <message>
        <source>Mmm, I smell pancakes!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>يَا سَلَامْ، أَشُمُّ رَائِحَةَ الْفَطَائِرِ!</translation>
    </message>
    <message>
        <source>Meow! I love to play.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>مِيَاوْ! أُحِبُّ اللَّعِبَ.</translation>
    </message>
    <message>
        <source>Purr, purr. That&apos;s nice!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>خُرْ خُرْ. مَا أَلْطَفَ هَذَا!</translation>
    </message>
    <message>
        <source>Do you like my whiskers?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>أَلَيْسَتْ شَوَارِبِي جَمِيلَةً؟</translation>
    </message>
    <message>
        <source>I just washed my paws.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>غَسَلْتُ يَدَيَّ. أَنَا نَظِيفَةٌ!</translation>
    </message>
    <message>
        <source>Is that a ball of wool?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>هَلْ هَذِهِ كُرَةُ صُوفٍ؟</translation>
    </message>
    <message>
        <source>I found a sunny spot!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>وَجَدْتُ مَكَانًا دَافِئًا فِي الشَّمْسِ!</translation>
    </message>
    <message>
        <source>Woof! You are my best friend.</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>هَوْ هَوْ! نَحْنُ أَعَزُّ الْأَصْدِقَاءِ.</translation>
    </message>
    <message>
        <source>My tail won&apos;t stop wagging!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>ذَيْلِي يَهْتَزُّ مِنَ الْفَرَحِ!</translation>
    </message>
    <message>
        <source>Did somebody say ball?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>هَلْ قَالَ أَحَدٌ «كُرَةٌ»؟</translation>
    </message>
    <message>
        <source>Sniff, sniff! I smell a pair!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>أَشُمُّ، أَشُمُّ! هُنَا وَرَقَتَانِ مُتَشَابِهَتَانِ!</translation>
    </message>
    <message>
        <source>Where did I bury my bone?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>أَيْنَ خَبَّأْتُ عَظْمَتِي؟</translation>
    </message>
    <message>
        <source>This is the best day ever!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>هَذَا أَجْمَلُ يَوْمٍ!</translation>
    </message>
    <message>
        <source>Hop, hop! Look at my long ears!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>نَطَّةٌ، نَطَّةٌ! مَا أَطْوَلَ أُذُنَيَّ!</translation>
    </message>
    <message>
        <source>Crunch! I love carrots.</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>قَرْمَشْ، قَرْمَشْ! أُحِبُّ الْجَزَرَ.</translation>
    </message>
    <message>
        <source>Can you wiggle your nose?</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>مَنْ يُحَرِّكُ أَنْفَهُ مِثْلِي؟</translation>
    </message>
    <message>
        <source>I can&apos;t sit still!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>لَا أَتَوَقَّفُ عَنِ الْحَرَكَةِ!</translation>
    </message>
    <message>
        <source>Let&apos;s have a hopping race!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>هَيَّا نَتَسَابَقْ فِي الْقَفْزِ!</translation>
    </message>
    <message>
        <source>My tail is so fluffy!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>ذَيْلِي نَاعِمٌ مِثْلُ الْقُطْنِ!</translation>
    </message>
    <message>
        <source>Hoo, hoo! I can see you!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>هُوهُو، هُوهُو! أَرَى كُلَّ شَيْءٍ!</translation>
    </message>
    <message>
        <source>Hmm, let me think.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>لَحْظَةً، أَنَا أُفَكِّرُ.</translation>
    </message>
    <message>
        <source>I read a book about this.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>قَرَأْتُ كِتَابًا عَنْ هَذَا.</translation>
    </message>
    <message>
        <source>I stayed up all night!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>سَهِرْتُ طُولَ اللَّيْلِ!</translation>
    </message>
    <message>
        <source>I like counting the stars.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>أُحِبُّ أَنْ أَعُدَّ النُّجُومَ.</translation>
    </message>
    <message>
        <source>Look how my head turns!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>أُدِيرُ رَأْسِي إِلَى الْخَلْفِ، هَكَذَا!</translation>
    </message>
    <message>
        <source>Toot, toot! That&apos;s my trunk!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>طُوطْ، طُوطْ! هَذَا خُرْطُومِي!</translation>
    </message>
    <message>
        <source>Stomp, stomp! Here I come!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>دُمْ دُمْ! أَنَا قَادِمَةٌ!</translation>
    </message>
    <message>
        <source>I never forget a friend.</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>لَا أَنْسَى أَصْدِقَائِي أَبَدًا.</translation>
    </message>
    <message>
        <source>Flap, flap go my ears!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>أُذُنَايَ تُرَفْرِفَانِ مِثْلَ الْأَجْنِحَةِ!</translation>
    </message>
    <message>
        <source>Who wants a shower? Splash!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>مَنْ يُرِيدُ رَشَّةَ مَاءٍ؟ طَشْ!</translation>
    </message>
    <message>
        <source>Ah, ah, achoo! What a sneeze!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>آ، آ، أَتْشُو! يَا لَهَا مِنْ عَطْسَةٍ!</translation>
    </message>
    <message>
        <source>Ribbit! I can jump so high!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>نَقْ نَقْ! أَنَا أَقْفِزُ عَالِيًا!</translation>
    </message>
    <message>
        <source>Splish, splash! I love puddles.</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>طَشْ طَشْ! أُحِبُّ بِرَكَ الْمَاءِ.</translation>
    </message>
    <message>
        <source>La, la, la! Sing with me!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>تِرَا لَا لَا! هَيَّا نُغَنِّ مَعًا!</translation>
    </message>
    <message>
        <source>Was that a fly? Yum!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>هَلْ هَذِهِ ذُبَابَةٌ؟ يَمْ يَمْ!</translation>
    </message>
    <message>
        <source>I hope it rains today!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>لَيْتَ الْمَطَرَ يَنْزِلُ الْيَوْمَ!</translation>
    </message>
    <message>
        <source>My feet are all wet!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>أَقْدَامِي كُلُّهَا مُبَلَّلَةٌ!</translation>
    </message>
    <message>
        <source>Take a card!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{you:اِسْحَبِي/اِسْحَبْ/لِنَسْحَبْ} وَرَقَةً!</translation>
    </message>
    <message>
        <source>Choose one!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{you:خُذِي/خُذْ/لِنَأْخُذْ} وَرَقَةً!</translation>
    </message>
    <message>
        <source>Take a card, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{you:اِسْحَبِي/اِسْحَبْ/لِنَسْحَبْ} وَرَقَةً يَا {you}!</translation>
    </message>
    <message>
        <source>Choose one, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{you:خُذِي/خُذْ/لِنَأْخُذْ} وَرَقَةً يَا {you}!</translation>
    </message>
    <message>
        <source>Take a card from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>لِنَأْخُذْ وَرَقَةً مِنْ {giver}.</translation>
    </message>
    <message>
        <source>Choose one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>لِنَخْتَرْ مِنْ أَوْرَاقِ {giver}.</translation>
    </message>
    <message>
        <source>That&apos;s {player}!</source>
        <extracomment>The child has touched a player: &quot;That&apos;s Rose!&quot;</extracomment>
        <translation>{player:هَذِهِ/هَذَا/هُنَا} {player}!</translation>
    </message>
    <message>
        <source>Pick one from {giver}.</source>
        <extracomment>After &quot;Your turn.&quot;: &quot;Pick one from Sam.&quot;</extracomment>
        <translation>هَيَّا نَسْحَبْ وَرَقَةً مِنْ {giver}.</translation>
    </message>
    <message>
        <source>{maid:She/He/It} visited me last time!</source>
        <extracomment>The animal who was left with the Old Maid in the game before. It is pleased.</extracomment>
        <translation>{maid} {maid:زَارَتْنِي/زَارَنِي} فِي الْمَرَّةِ الْمَاضِيَةِ!</translation>
    </message>
    <message>
        <source>Last time, I had {maid:the}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>آخِرَ مَرَّةٍ، {maid:كَانَتِ/كَانَ} {maid} {maid:ضَيْفَتِي/ضَيْفِي}!</translation>
    </message>
    <message>
        <source>I had a visitor last time!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>جَاءَتْنِي زِيَارَةٌ فِي الْمَرَّةِ الْمَاضِيَةِ!</translation>
    </message>
    <message>
        <source>Pick one, {you}!</source>
        <extracomment>An animal who holds out its cards: &quot;Pick one, Mia!&quot;</extracomment>
        <translation>{you:اِخْتَارِي/اِخْتَرْ/لِنَخْتَرْ} وَرَقَةً يَا {you}!</translation>
    </message>
    <message>
        <source>Pick one!</source>
        <extracomment>An animal who holds out its cards.</extracomment>
        <translation>{you:اِخْتَارِي/اِخْتَرْ/لِنَخْتَرْ} وَرَقَةً!</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Let&apos;s practice! Two the same make a pair.</source>
        <extracomment>Opens the practice game.</extracomment>
        <translation>هَيَّا نَتَدَرَّبْ! نَبْحَثُ عَنْ وَرَقَتَيْنِ مُتَشَابِهَتَيْنِ.</translation>
    </message>
    <message>
        <source>Put down all your cards, and you are safe.</source>
        <extracomment>In the practice game, after the child&apos;s first pair.</extracomment>
        <translation>نُنْزِلُ كُلَّ أَوْرَاقِنَا، فَنُصْبِحُ فِي أَمَانٍ.</translation>
    </message>
    <message>
        <source>Touch them both, or use the arrows and Enter.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot; &quot;Enter&quot; is the key.</extracomment>
        <translation>نَلْمِسُ الْوَرَقَتَيْنِ، أَوْ نَسْتَعْمِلُ الْأَسْهُمَ ثُمَّ Enter.</translation>
    </message>
    <message>
        <source>Touch them both.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot;</extracomment>
        <translation>نَلْمِسُ الْوَرَقَتَيْنِ.</translation>
    </message>
    <message>
        <source>Touch the one that is the same.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>هَيَّا نَلْمِسِ الْوَرَقَةَ الْمُشَابِهَةَ.</translation>
    </message>
    <message>
        <source>If not, put it in the empty place.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>إِذَا لَمْ نَجِدْ مِثْلَهَا، نَنْقُلُهَا إِلَى الْمَكَانِ الْفَارِغِ.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them, or press Enter.</source>
        <extracomment>The child&apos;s first turn in the practice game. &quot;Enter&quot; is the key.</extracomment>
        <translation>دَوْرُ{you:كِ/كَ/ك}. هَذِهِ أَوْرَاقُ {giver}. هَيَّا نَلْمِسْ أَيَّ وَرَقَةٍ مِنْهَا، أَوْ نَضْغَطْ Enter.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them.</source>
        <extracomment>The child&apos;s first turn in the practice game.</extracomment>
        <translation>دَوْرُ{you:كِ/كَ/ك}. هَذِهِ أَوْرَاقُ {giver}. هَيَّا نَلْمِسْ أَيَّ وَرَقَةٍ مِنْهَا.</translation>
    </message>
    <message>
        <source>Well done! Now the others have a turn.</source>
        <extracomment>In the practice game, after a pair.</extracomment>
        <translation>رَائِعٌ! الْآنَ دَوْرُ الْآخَرِينَ.</translation>
    </message>
    <message>
        <source>Now try to pass {maid:her/him} on to a friend!</source>
        <extracomment>In the practice game, after drawing the Old Maid. It is the aim of the game.</extracomment>
        <translation>وَالْآنَ، لِنُحَاوِلْ تَمْرِيرَ هَذِهِ الْوَرَقَةِ إِلَى صَدِيقٍ!</translation>
    </message>
    <message>
        <source>Take your time. Pick any card when you are ready.</source>
        <extracomment>After a long wait on the player&apos;s turn.</extracomment>
        <translation>عَلَى مَهْلِ{you:كِ/كَ/ك}. يُمْكِنُ{you:كِ/كَ/ك} اخْتِيَارُ أَيِّ وَرَقَةٍ، فِي أَيِّ وَقْتٍ.</translation>
    </message>
    <message>
        <source>The arrow keys say each card. Press Enter on both.</source>
        <extracomment>To a blind child, who looks for a pair among their cards. &quot;Enter&quot; is the key.</extracomment>
        <translation>مَفَاتِيحُ الْأَسْهُمِ تَقُولُ كُلَّ وَرَقَةٍ. نَضْغَطُ Enter عَلَى الِاثْنَتَيْنِ.</translation>
    </message>
    <message>
        <source>Use the arrows to find it, or the empty place. Then press Enter.</source>
        <extracomment>To a blind child, who looks for the partner of the card drawn. &quot;Enter&quot; is the key.</extracomment>
        <translation>نَبْحَثُ بِمَفَاتِيحِ الْأَسْهُمِ عَنْ مِثْلِهَا، أَوْ عَنِ الْمَكَانِ الْفَارِغِ. ثُمَّ نَضْغَطُ Enter.</translation>
    </message>
    <message>
        <source>Press Enter.</source>
        <extracomment>To a blind child, where any card will do. &quot;Enter&quot; is the key.</extracomment>
        <translation>نَضْغَطُ Enter.</translation>
    </message>
    <message>
        <source>{giver} giggles!</source>
        <extracomment>Said of the player who holds out the cards, as you point at one: &quot;Rose giggles!&quot;</extracomment>
        <translation>{giver} {giver:تَ/يَ/يَ}ضْحَكُ!</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I&apos;m {player}. Show my cards</source>
        <extracomment>The button that lifts the curtain: &quot;I&apos;m Mia. Show my cards&quot;.</extracomment>
        <translation>أَنَا {player}. أَرِنِي أَوْرَاقِي</translation>
    </message>
    <message>
        <source>Next player</source>
        <extracomment>The screen that hides the cards between two people&apos;s turns.</extracomment>
        <translation>تَبْدِيلُ اللَّاعِبِ</translation>
    </message>
</context>
<context>
    <name>Draw</name>
    <message>
        <source>You pick card {place}.</source>
        <extracomment>On Easy, before &quot;You take...&quot;: &quot;You pick card three.&quot;</extracomment>
        <translation>اِخْتَرْ{you:تِ/تَ/ت} الْوَرَقَةَ {place:nthacc}.</translation>
    </message>
    <message>
        <source>It goes down with {taker:her/his/their} {partner:ordinal} card: a pair of {card:many}.</source>
        <extracomment>On Easy, after a draw: &quot;It goes down with his first card: a pair of fours.&quot;</extracomment>
        <translation>تَنْزِلُ مَعَ الْوَرَقَةِ {partner:nthgen}: {card:two}.</translation>
    </message>
    <message>
        <source>You take {card:the}. It&apos;s a pair! You put down your {card:many}.</source>
        <extracomment>&quot;You take the seven of clubs. It&apos;s a pair! You put down your sevens.&quot;</extracomment>
        <translation>سَحَبْ{you:تِ/تَ/ت} {card:acc}. وَرَقَتَانِ مُتَشَابِهَتَانِ! أَنْزَلْ{you:تِ/تَ/ت} {card:dual}.</translation>
    </message>
    <message>
        <source>You get {card:the}, and it matches! You put down your {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذْ{you:تِ/تَ/ت} {card:obj}، وَمَعَ{you:كِ/كَ/ك} مِثْلُهَا! أَنْزَلْ{you:تِ/تَ/ت} {card:dual}.</translation>
    </message>
    <message>
        <source>You draw {card:the}, and that makes a pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِلْتَقَطْ{you:تِ/تَ/ت} {card:obj}، فَصَارَ مَعَ{you:كِ/كَ/ك} {card:two}!</translation>
    </message>
    <message>
        <source>You draw {card:the}, and keep it in your hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِلْتَقَطْ{you:تِ/تَ/ت} {card:obj}، وَبَقِيَتْ فِي يَدِ{you:كِ/كَ/ك}.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِخْتَارَ{taker:تْ//} {taker} مِنْ يَدِ{you:كِ/كَ/ك} {card:obj}.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذَ{taker:تْ//} {taker} مِنْ{you:كِ/كَ/ك} {card:obj}.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِخْتَارَ{taker:تْ//} {taker} مِنْ يَدِ{you:كِ/كَ/ك} {card:obj}، فَصَارَ مَعَ{taker:هَا/هُ/هُ} {card:two}.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذَ{taker:تْ//} {taker} مِنْ{you:كِ/كَ/ك} {card:obj}، ثُمَّ أَنْزَلَ{taker:تْ//} {card:dual}.</translation>
    </message>
    <message>
        <source>{taker} picks a card from {giver}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِخْتَارَ{taker:تْ//} {taker} وَرَقَةً مِنْ {giver}، فَصَارَ مَعَ{taker:هَا/هُ/هُ} {card:two}.</translation>
    </message>
    <message>
        <source>{taker} gets one of {giver}&apos;s cards, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذَ{taker:تْ//} {taker} إِحْدَى أَوْرَاقِ {giver}، ثُمَّ أَنْزَلَ{taker:تْ//} {card:dual}.</translation>
    </message>
    <message>
        <source>{taker} picks one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِخْتَارَ{taker:تْ//} {taker} إِحْدَى أَوْرَاقِ {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets a card from {giver}&apos;s hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذَ{taker:تْ//} {taker} وَرَقَةً مِنْ يَدِ {giver}.</translation>
    </message>
    <message>
        <source>{taker} picks card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذَ{taker:تْ//} {taker} مِنْ {giver} الْوَرَقَةَ {place:nthacc}.</translation>
    </message>
    <message>
        <source>{taker} chooses card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِخْتَارَ{taker:تْ//} {taker} الْوَرَقَةَ {place:nthacc} مِنْ يَدِ {giver}.</translation>
    </message>
    <message>
        <source>It matches {taker:her/his/their} {partner:ordinal} card, so a pair of {card:many} goes down.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>إِنَّهَا تُشْبِهُ الْوَرَقَةَ {partner:nthacc}، فَصَارَ عَلَى الطَّاوِلَةِ {card:two}.</translation>
    </message>
    <message>
        <source>With {taker:her/his/their} {partner:ordinal} card, it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>هِيَ وَالْوَرَقَةُ {partner:nth} مُتَشَابِهَتَانِ: {card:two}.</translation>
    </message>
    <message>
        <source>Surprise! You take {maid:the}.</source>
        <extracomment>In the picture deck. A funny surprise, and no disaster.</extracomment>
        <translation>مُفَاجَأَةٌ! سَحَبْ{you:تِ/تَ/ت} وَرَقَةَ {maid:of}.</translation>
    </message>
    <message>
        <source>You take {card:the}. No pair this time.</source>
        <extracomment>&quot;You take the four of hearts. No pair this time.&quot;</extracomment>
        <translation>سَحَبْ{you:تِ/تَ/ت} {card:acc}. لَا تَطَابُقَ هَذِهِ الْمَرَّةَ.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;June takes your four of hearts and puts down a pair of fours.&quot;</extracomment>
        <translation>سَحَبَ{taker:تْ//} {taker} مِنْ{you:كِ/كَ/ك} {card:acc}، وَأَنْزَلَ{taker:تْ//} {card:dual}.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your}.</source>
        <extracomment>&quot;June takes your queen of hearts.&quot; Small children hear it too.</extracomment>
        <translation>سَحَبَ{taker:تْ//} {taker} مِنْ{you:كِ/كَ/ك} {card:acc}.</translation>
    </message>
    <message>
        <source>You get {card:the}. No match.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذْ{you:تِ/تَ/ت} {card:obj}، وَلَيْسَ مَعَ{you:كِ/كَ/ك} مِثْلُهَا.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;Walt takes a card from June and puts down a pair of fours.&quot;</extracomment>
        <translation>سَحَبَ{taker:تْ//} {taker} وَرَقَةً مِنْ {giver}، وَأَنْزَلَ{taker:تْ//} {card:dual}.</translation>
    </message>
    <message>
        <source>{taker} takes card {place} from {giver}.</source>
        <extracomment>On Easy: &quot;Walt takes card two from June.&quot;</extracomment>
        <translation>سَحَبَ{taker:تْ//} {taker} الْوَرَقَةَ {place:nthacc} مِنْ {giver}.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver}.</source>
        <extracomment>&quot;Walt takes a card from June.&quot;</extracomment>
        <translation>سَحَبَ{taker:تْ//} {taker} وَرَقَةً مِنْ {giver}.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Show All Hands</source>
        <extracomment>A button after the game, and the heading of its screen.</extracomment>
        <translation>أَوْرَاقُ الْجَمِيعِ</translation>
    </message>
    <message>
        <source>What you were dealt</source>
        <extracomment>A heading above cards.</extracomment>
        <translation>أَوْرَاقُك فِي الْبِدَايَةِ</translation>
    </message>
    <message>
        <source>What {player} was dealt</source>
        <extracomment>A heading above cards: &quot;What Rose was dealt&quot;.</extracomment>
        <translation>أَوْرَاقُ {player} فِي الْبِدَايَةِ</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>The main button after a game: a new deal with the same players.</extracomment>
        <translation>نَلْعَبُ ثَانِيَةً</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>The screen after a game.</extracomment>
        <translation>النِّهَايَةُ</translation>
    </message>
    <message>
        <source>Up, up and away with the balloons!</source>
        <extracomment>An ending for a child who is safe. It describes a picture.</extracomment>
        <translation>نَطِيرُ عَالِيًا مَعَ الْبَالُونَاتِ!</translation>
    </message>
    <message>
        <source>Look, a great big party cake!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>يَا سَلَامْ، كَعْكَةٌ كَبِيرَةٌ!</translation>
    </message>
    <message>
        <source>Whoosh, a ride to the stars!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>وُوشْ، رِحْلَةٌ إِلَى النُّجُومِ!</translation>
    </message>
    <message>
        <source>Look, a rainbow and a fluffy cloud!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>يَا سَلَامْ، قَوْسُ قُزَحَ وَغَيْمَةٌ نَاعِمَةٌ!</translation>
    </message>
    <message>
        <source>Hooray, here comes the parade!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>مَرْحَى، جَاءَ الْمَوْكِبُ!</translation>
    </message>
    <message>
        <source>It&apos;s time for tea and cookies!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>حَانَ وَقْتُ الشَّايِ وَالْبَسْكَوِيتِ!</translation>
    </message>
    <message>
        <source>Music on, it&apos;s time to dance!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>مَعَ الْمُوسِيقَى، هَيَّا نَرْقُصْ!</translation>
    </message>
    <message>
        <source>Look, a great big present!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>يَا سَلَامْ، هَدِيَّةٌ كَبِيرَةٌ!</translation>
    </message>
    <message>
        <source>Blow up the balloons</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>نَنْفُخُ الْبَالُونَاتِ</translation>
    </message>
    <message>
        <source>Blow out the candles</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>نُطْفِئُ الشُّمُوعَ</translation>
    </message>
    <message>
        <source>Launch the rocket</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>نُطْلِقُ الصَّارُوخَ إِلَى الْفَضَاءِ</translation>
    </message>
    <message>
        <source>Paint the rainbow</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>نُلَوِّنُ قَوْسَ قُزَحَ</translation>
    </message>
    <message>
        <source>Start the train</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>نُشَغِّلُ الْقِطَارَ</translation>
    </message>
    <message>
        <source>Pour the tea</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>نَصُبُّ الشَّايَ</translation>
    </message>
    <message>
        <source>Play the music</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>نُشَغِّلُ الْمُوسِيقَى</translation>
    </message>
    <message>
        <source>Open the present</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>نَفْتَحُ الْهَدِيَّةَ</translation>
    </message>
    <message>
        <source>Ooh! Once more!</source>
        <extracomment>After the first of two touches of that picture.</extracomment>
        <translation>يَا سَلَامْ! مَرَّةً أُخْرَى!</translation>
    </message>
    <message>
        <source>Surprise! Look what&apos;s here: {toy}!</source>
        <extracomment>After the second touch, a toy pops out: &quot;Surprise! Look what&apos;s here: Teapot!&quot;</extracomment>
        <translation>مُفَاجَأَةٌ! مَاذَا هُنَا؟ {toy}!</translation>
    </message>
</context>
<context>
    <name>Goodbye</name>
    <message>
        <source>This is our last game today. Have fun!</source>
        <extracomment>Said kindly to a child, in the last game that a grown-up has allowed.</extracomment>
        <translation>هَذِهِ آخِرُ لُعْبَةٍ لَنَا الْيَوْمَ. هَيَّا نَمْرَحْ!</translation>
    </message>
    <message>
        <source>Thank you for playing! Now we all rest. Goodbye!</source>
        <extracomment>Said to a child after the last game. Warm, with no guilt and no &quot;come back soon&quot;.</extracomment>
        <translation>شُكْرًا عَلَى اللَّعِبِ مَعَنَا! الْآنَ نَرْتَاحُ جَمِيعًا. مَعَ السَّلَامَةِ!</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <extracomment>The button after the last game that a grown-up has allowed, and the screen that it opens.</extracomment>
        <translation>مَعَ السَّلَامَةِ</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>(no rules for forms)</source>
        <extracomment>Copy this as it is, or write rules that give a typed name its endings, one to a line: &quot;from: {word}den after e i | {word}dan after a o u&quot;. The translator&apos;s guide explains them.</extracomment>
        <translation>(no rules for forms)</translation>
    </message>
    <message>
        <source>(no special capitals)</source>
        <extracomment>Copy this as it is, or list the letters whose capitals are special, one to a line: &quot;i = İ&quot;.</extracomment>
        <translation>(no special capitals)</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <extracomment>Two sentences, one after the other. Take out the space if your language has none.</extracomment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>(the usual end of a list)</source>
        <extracomment>Copy this as it is, and lists are joined as CLDR says. Or write a way to end a list, with the fields {most} and {last}: &quot;{most} and {last}&quot;.</extracomment>
        <translation>{most} وَ{last}</translation>
    </message>
    <message>
        <source>(the usual middle of a list)</source>
        <extracomment>Copy this as it is, and lists are joined as CLDR says. Or write the middle of a list, with the fields {most} and {last}: &quot;{most}, {last}&quot;.</extracomment>
        <translation>{most} وَ{last}</translation>
    </message>
    <message>
        <source>{most} or {last}</source>
        <extracomment>The end of a list of choices: &quot;Rose, Walt or June&quot;.</extracomment>
        <translation>{most} أَوْ {last}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Only {most} can play at once. Let someone else sit out first.</source>
        <extracomment>Said when a ninth person is chosen to play. {most} is 8.</extracomment>
        <translation>عَدَدُ الْمَقَاعِدِ {most} فَقَطْ. لِيَسْتَرِحْ أَحَدُ اللَّاعِبِينَ أَوَّلًا.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>At the top of the first screen, above the family&apos;s animals.</extracomment>
        <translation>مَنْ سَيَلْعَبُ؟</translation>
    </message>
    <message>
        <source>Choose a game.</source>
        <extracomment>At the top of the first screen, while nobody has a name.</extracomment>
        <translation>هَيَّا نَخْتَرْ لُعْبَةً.</translation>
    </message>
    <message>
        <source>This is Old Maid, a card game.</source>
        <extracomment>Said at the first start, before &quot;Choose a game.&quot;</extracomment>
        <translation>هَذِهِ لُعْبَةُ الْوَرَقِ «السَّيِّدَةُ مِشْمِشَةُ».</translation>
    </message>
    <message>
        <source>Tab moves on, and Enter chooses.</source>
        <extracomment>Shown and said at the first start, once a key has been pressed. Tab and Enter are keys.</extracomment>
        <translation>نَضْغَطُ Tab لِنَنْتَقِلَ، ثُمَّ Enter لِنَخْتَارَ.</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>Under a plus sign, which adds a person.</extracomment>
        <translation>إِضَافَةٌ</translation>
    </message>
    <message>
        <source>Press for another place.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>كُلُّ ضَغْطَةٍ تُغَيِّرُ الْمَكَانَ.</translation>
    </message>
    <message>
        <source>{player} is playing!</source>
        <extracomment>Said when a child&apos;s animal is touched on the first screen.</extracomment>
        <translation>{player} {player:سَتَلْعَبُ/سَيَلْعَبُ/فِي اللُّعْبَةِ} مَعَنَا!</translation>
    </message>
    <message>
        <source>{player} is not playing now.</source>
        <extracomment>Said when that animal is touched again.</extracomment>
        <translation>{player} فِي اسْتِرَاحَةٍ الْآنَ.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language, as a child would read it: &quot;Français&quot;.</extracomment>
        <translation>الْعَرَبِيَّةُ</translation>
    </message>
    <message>
        <source>classic</source>
        <extracomment>Never shown. Which odd card families in your language play with. Write one of these as it is: classic (a queen), joker (a card of its own), old-boy (a jack) or old-king (a king).</extracomment>
        <translation>old-king</translation>
    </message>
</context>
<context>
    <name>Little</name>
    <message>
        <source>{taker} picks from {giver}.</source>
        <extracomment>&quot;Walt picks from June.&quot; He takes one of her cards.</extracomment>
        <translation>سَحَبَ{taker:تْ//} {taker} وَرَقَةً مِنْ {giver}.</translation>
    </message>
    <message>
        <source>{player} finds two {card:many}!</source>
        <extracomment>&quot;Walt finds two ducks!&quot;</extracomment>
        <translation>وَجَدَ{player:تْ//} {player} {card:twoacc}!</translation>
    </message>
    <message>
        <source>You deal the cards.</source>
        <extracomment>The first sentence of a game.</extracomment>
        <translation>وَزَّعْ{you:تِ/تَ/ت} الْأَوْرَاقَ.</translation>
    </message>
    <message>
        <source>You find {cards:many}!</source>
        <extracomment>The first pairs: &quot;You find ducks and fish!&quot;</extracomment>
        <translation>وَجَدْ{you:تِ/تَ/ت} {cards:twoacc}!</translation>
    </message>
    <message>
        <source>{player} finds {cards:many}!</source>
        <extracomment>The first pairs: &quot;Rose finds ducks and fish!&quot; Never let it sound as if a duck and a fish made one pair.</extracomment>
        <translation>وَجَدَ{player:تْ//} {player} {cards:twoacc}!</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <extracomment>Before &quot;Pick one!&quot;</extracomment>
        <translation>دَوْرُ{you:كِ/كَ/ك}.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn.</source>
        <extracomment>With several people, before &quot;Pick one!&quot;: &quot;Mia&apos;s turn.&quot;</extracomment>
        <translation>دَوْرُ {taker}.</translation>
    </message>
    <message>
        <source>You take {card:the}.</source>
        <extracomment>&quot;You take a duck.&quot;</extracomment>
        <translation>سَحَبْ{you:تِ/تَ/ت} {card:acc}.</translation>
    </message>
    <message>
        <source>You give out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَعْطَيْ{you:تِ/تَ/ت} الْجَمِيعَ أَوْرَاقَهُمْ.</translation>
    </message>
    <message>
        <source>You mix and deal the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>خَلَطْ{you:تِ/تَ/ت} وَوَزَّعْ{you:تِ/تَ/ت} الْأَوْرَاقَ.</translation>
    </message>
    <message>
        <source>You match {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>جَمَعْ{you:تِ/تَ/ت} {cards:twoacc}!</translation>
    </message>
    <message>
        <source>You put down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَنْزَلْ{you:تِ/تَ/ت} {cards:twoacc}!</translation>
    </message>
    <message>
        <source>{player} matches {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>جَمَعَ{player:تْ//} {player} {cards:twoacc}!</translation>
    </message>
    <message>
        <source>{player} puts down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَنْزَلَ{player:تْ//} {player} {cards:twoacc}!</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذْ{you:تِ/تَ/ت} {card:obj}.</translation>
    </message>
    <message>
        <source>You pick {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِخْتَرْ{you:تِ/تَ/ت} {card:obj}.</translation>
    </message>
    <message>
        <source>{taker} takes {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذَ{taker:تْ//} {taker} وَرَقَةً مِنْ {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِخْتَارَ{taker:تْ//} {taker} مِنْ أَوْرَاقِ {giver}.</translation>
    </message>
    <message>
        <source>{player} matches two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>جَمَعَ{player:تْ//} {player} {card:twoacc}!</translation>
    </message>
    <message>
        <source>{player} gets two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَنْزَلَ{player:تْ//} {player} {card:dual}!</translation>
    </message>
    <message>
        <source>{player} is safe!</source>
        <extracomment>&quot;Rose is safe!&quot;</extracomment>
        <translation>{player} فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>Now {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} الْآنَ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>Look, {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>يَا سَلَامْ، {player} فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>No cards left. You are safe! Hooray!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>اِنْتَهَتْ أَوْرَاقُ{you:كِ/كَ/ك}. أَنْ{you:تِ/تَ/ت} فِي أَمَانٍ! مَرْحَى!</translation>
    </message>
    <message>
        <source>All gone! You are safe! Hooray!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>لَمْ تَبْقَ وَرَقَةٌ! أَنْ{you:تِ/تَ/ت} فِي أَمَانٍ! مَرْحَى!</translation>
    </message>
    <message>
        <source>You did it! You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَحْسَنْ{you:تِ/تَ/ت}! أَنْ{you:تِ/تَ/ت} فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>{player}, help {taker} choose!</source>
        <extracomment>Gives a part to a child who has no cards left: &quot;Mia, help Leo choose!&quot;</extracomment>
        <translation>يَا {player}، {player:سَاعِدِي/سَاعِدْ/لِنُسَاعِدْ} {taker} فِي الِاخْتِيَارِ!</translation>
    </message>
    <message>
        <source>Are you ready for your party?</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play. A button leads to the ending.</extracomment>
        <translation>هَلْ نَبْدَأُ حَفْلَتَ{you:كِ/كَ/ك}؟</translation>
    </message>
    <message>
        <source>{maid:The} has come to visit you!</source>
        <extracomment>The end, for the child who is left with her. It is a treat.</extracomment>
        <translation>{maid} {maid:جَاءَتْ/جَاءَ} لِزِيَارَتِ{you:كِ/كَ/ك}!</translation>
    </message>
    <message>
        <source>{player} gets a visit from {maid:the}!</source>
        <extracomment>The end, with several people: &quot;Mia gets a visit from the Old Maid!&quot; It is a treat.</extracomment>
        <translation>{maid} {maid:تَ/يَ}زُورُ {player}!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}.</source>
        <extracomment>&quot;Walt has the Old Maid.&quot;</extracomment>
        <translation>{maid} عِنْدَ {player}.</translation>
    </message>
    <message>
        <source>You are all stars!</source>
        <extracomment>The end, said to a class of children.</extracomment>
        <translation>كُلُّكُمْ نُجُومٌ!</translation>
    </message>
    <message>
        <source>{players} are the stars!</source>
        <extracomment>The end, with two or three who are safe: &quot;Mia and Leo are the stars!&quot;</extracomment>
        <translation>نُجُومُ الْحَفْلَةِ: {players}!</translation>
    </message>
    <message>
        <source>You are the star!</source>
        <extracomment>The end, for a child who is safe.</extracomment>
        <translation>{you:أَنْتِ النَّجْمَةُ/أَنْتَ النَّجْمُ/النَّجْمَةُ لَك}!</translation>
    </message>
    <message>
        <source>{player} is the star!</source>
        <extracomment>The end, with several people: &quot;Mia is the star!&quot;</extracomment>
        <translation>{player} {player:نَجْمَةُ/نَجْمُ/نَجْمُ} الْحَفْلَةِ!</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>zero</source>
        <extracomment>0, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>صِفْرٌ | cards: صِفْرٌ | gen: صِفْرٍ</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>1, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>وَاحِدٌ | cards: وَرَقَةٌ وَاحِدَةٌ | nth: الْأُولَى | nthacc: الْأُولَى | nthgen: الْأُولَى | gen: وَاحِدٍ</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>2, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>اثْنَانِ | cards: وَرَقَتَانِ | nth: الثَّانِيَةُ | nthacc: الثَّانِيَةَ | nthgen: الثَّانِيَةِ | gen: اثْنَيْنِ</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>3, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ثَلَاثَةٌ | f: ثَلَاثُ | m: ثَلَاثَةُ | macc: ثَلَاثَةَ | cards: ثَلَاثُ أَوْرَاقٍ | nth: الثَّالِثَةُ | nthacc: الثَّالِثَةَ | nthgen: الثَّالِثَةِ | gen: ثَلَاثَةٍ</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>4, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>أَرْبَعَةٌ | f: أَرْبَعُ | m: أَرْبَعَةُ | macc: أَرْبَعَةَ | cards: أَرْبَعُ أَوْرَاقٍ | nth: الرَّابِعَةُ | nthacc: الرَّابِعَةَ | nthgen: الرَّابِعَةِ | gen: أَرْبَعَةٍ</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>5, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>خَمْسَةٌ | f: خَمْسُ | m: خَمْسَةُ | macc: خَمْسَةَ | cards: خَمْسُ أَوْرَاقٍ | nth: الْخَامِسَةُ | nthacc: الْخَامِسَةَ | nthgen: الْخَامِسَةِ | gen: خَمْسَةٍ</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>6, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>سِتَّةٌ | f: سِتُّ | m: سِتَّةُ | macc: سِتَّةَ | cards: سِتُّ أَوْرَاقٍ | nth: السَّادِسَةُ | nthacc: السَّادِسَةَ | nthgen: السَّادِسَةِ | gen: سِتَّةٍ</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>7, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>سَبْعَةٌ | f: سَبْعُ | m: سَبْعَةُ | macc: سَبْعَةَ | cards: سَبْعُ أَوْرَاقٍ | nth: السَّابِعَةُ | nthacc: السَّابِعَةَ | nthgen: السَّابِعَةِ | gen: سَبْعَةٍ</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>8, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ثَمَانِيَةٌ | f: ثَمَانِي | m: ثَمَانِيَةُ | macc: ثَمَانِيَةَ | cards: ثَمَانِي أَوْرَاقٍ | nth: الثَّامِنَةُ | nthacc: الثَّامِنَةَ | nthgen: الثَّامِنَةِ | gen: ثَمَانِيَةٍ</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>9, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>تِسْعَةٌ | f: تِسْعُ | m: تِسْعَةُ | macc: تِسْعَةَ | cards: تِسْعُ أَوْرَاقٍ | nth: التَّاسِعَةُ | nthacc: التَّاسِعَةَ | nthgen: التَّاسِعَةِ | gen: تِسْعَةٍ</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>10, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>عَشَرَةٌ | f: عَشْرُ | m: عَشَرَةُ | macc: عَشَرَةَ | cards: عَشْرُ أَوْرَاقٍ | nth: الْعَاشِرَةُ | nthacc: الْعَاشِرَةَ | nthgen: الْعَاشِرَةِ | gen: عَشَرَةٍ</translation>
    </message>
    <message>
        <source>eleven</source>
        <extracomment>11, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>أَحَدَ عَشَرَ | f: إِحْدَى عَشْرَةَ | m: أَحَدَ عَشَرَ | macc: أَحَدَ عَشَرَ | cards: إِحْدَى عَشْرَةَ وَرَقَةً | nth: الْحَادِيَةَ عَشْرَةَ | nthacc: الْحَادِيَةَ عَشْرَةَ | nthgen: الْحَادِيَةَ عَشْرَةَ</translation>
    </message>
    <message>
        <source>twelve</source>
        <extracomment>12, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>اثْنَا عَشَرَ | f: اثْنَتَا عَشْرَةَ | m: اثْنَا عَشَرَ | macc: اثْنَيْ عَشَرَ | cards: اثْنَتَا عَشْرَةَ وَرَقَةً | nth: الثَّانِيَةَ عَشْرَةَ | nthacc: الثَّانِيَةَ عَشْرَةَ | nthgen: الثَّانِيَةَ عَشْرَةَ | gen: اثْنَيْ عَشَرَ</translation>
    </message>
    <message>
        <source>thirteen</source>
        <extracomment>13, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ثَلَاثَةَ عَشَرَ | f: ثَلَاثَ عَشْرَةَ | m: ثَلَاثَةَ عَشَرَ | macc: ثَلَاثَةَ عَشَرَ | cards: ثَلَاثَ عَشْرَةَ وَرَقَةً | nth: الثَّالِثَةَ عَشْرَةَ | nthacc: الثَّالِثَةَ عَشْرَةَ | nthgen: الثَّالِثَةَ عَشْرَةَ</translation>
    </message>
    <message>
        <source>fourteen</source>
        <extracomment>14, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>أَرْبَعَةَ عَشَرَ | f: أَرْبَعَ عَشْرَةَ | m: أَرْبَعَةَ عَشَرَ | macc: أَرْبَعَةَ عَشَرَ | cards: أَرْبَعَ عَشْرَةَ وَرَقَةً | nth: الرَّابِعَةَ عَشْرَةَ | nthacc: الرَّابِعَةَ عَشْرَةَ | nthgen: الرَّابِعَةَ عَشْرَةَ</translation>
    </message>
    <message>
        <source>fifteen</source>
        <extracomment>15, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>خَمْسَةَ عَشَرَ | f: خَمْسَ عَشْرَةَ | m: خَمْسَةَ عَشَرَ | macc: خَمْسَةَ عَشَرَ | cards: خَمْسَ عَشْرَةَ وَرَقَةً | nth: الْخَامِسَةَ عَشْرَةَ | nthacc: الْخَامِسَةَ عَشْرَةَ | nthgen: الْخَامِسَةَ عَشْرَةَ</translation>
    </message>
    <message>
        <source>sixteen</source>
        <extracomment>16, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>سِتَّةَ عَشَرَ | f: سِتَّ عَشْرَةَ | m: سِتَّةَ عَشَرَ | macc: سِتَّةَ عَشَرَ | cards: سِتَّ عَشْرَةَ وَرَقَةً | nth: السَّادِسَةَ عَشْرَةَ | nthacc: السَّادِسَةَ عَشْرَةَ | nthgen: السَّادِسَةَ عَشْرَةَ</translation>
    </message>
    <message>
        <source>seventeen</source>
        <extracomment>17, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>سَبْعَةَ عَشَرَ | f: سَبْعَ عَشْرَةَ | m: سَبْعَةَ عَشَرَ | macc: سَبْعَةَ عَشَرَ | cards: سَبْعَ عَشْرَةَ وَرَقَةً | nth: السَّابِعَةَ عَشْرَةَ | nthacc: السَّابِعَةَ عَشْرَةَ | nthgen: السَّابِعَةَ عَشْرَةَ</translation>
    </message>
    <message>
        <source>eighteen</source>
        <extracomment>18, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ثَمَانِيَةَ عَشَرَ | f: ثَمَانِيَ عَشْرَةَ | m: ثَمَانِيَةَ عَشَرَ | macc: ثَمَانِيَةَ عَشَرَ | cards: ثَمَانِيَ عَشْرَةَ وَرَقَةً | nth: الثَّامِنَةَ عَشْرَةَ | nthacc: الثَّامِنَةَ عَشْرَةَ | nthgen: الثَّامِنَةَ عَشْرَةَ</translation>
    </message>
    <message>
        <source>nineteen</source>
        <extracomment>19, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>تِسْعَةَ عَشَرَ | f: تِسْعَ عَشْرَةَ | m: تِسْعَةَ عَشَرَ | macc: تِسْعَةَ عَشَرَ | cards: تِسْعَ عَشْرَةَ وَرَقَةً | nth: التَّاسِعَةَ عَشْرَةَ | nthacc: التَّاسِعَةَ عَشْرَةَ | nthgen: التَّاسِعَةَ عَشْرَةَ</translation>
    </message>
    <message>
        <source>twenty</source>
        <extracomment>20, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>عِشْرُونَ | f: عِشْرُونَ | cards: عِشْرُونَ وَرَقَةً | nth: الْعِشْرُونَ | nthacc: الْعِشْرِينَ | nthgen: الْعِشْرِينَ | gen: عِشْرِينَ</translation>
    </message>
    <message>
        <source>twenty-one</source>
        <extracomment>21, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>وَاحِدٌ وَعِشْرُونَ | f: إِحْدَى وَعِشْرُونَ | cards: إِحْدَى وَعِشْرُونَ وَرَقَةً | nth: الْحَادِيَةُ وَالْعِشْرُونَ | nthacc: الْحَادِيَةَ وَالْعِشْرِينَ | nthgen: الْحَادِيَةِ وَالْعِشْرِينَ | gen: وَاحِدٍ وَعِشْرِينَ</translation>
    </message>
    <message>
        <source>twenty-two</source>
        <extracomment>22, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>اثْنَانِ وَعِشْرُونَ | f: اثْنَتَانِ وَعِشْرُونَ | cards: اثْنَتَانِ وَعِشْرُونَ وَرَقَةً | nth: الثَّانِيَةُ وَالْعِشْرُونَ | nthacc: الثَّانِيَةَ وَالْعِشْرِينَ | nthgen: الثَّانِيَةِ وَالْعِشْرِينَ | gen: اثْنَيْنِ وَعِشْرِينَ</translation>
    </message>
    <message>
        <source>twenty-three</source>
        <extracomment>23, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ثَلَاثَةٌ وَعِشْرُونَ | f: ثَلَاثٌ وَعِشْرُونَ | cards: ثَلَاثٌ وَعِشْرُونَ وَرَقَةً | nth: الثَّالِثَةُ وَالْعِشْرُونَ | nthacc: الثَّالِثَةَ وَالْعِشْرِينَ | nthgen: الثَّالِثَةِ وَالْعِشْرِينَ | gen: ثَلَاثَةٍ وَعِشْرِينَ</translation>
    </message>
    <message>
        <source>twenty-four</source>
        <extracomment>24, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>أَرْبَعَةٌ وَعِشْرُونَ | f: أَرْبَعٌ وَعِشْرُونَ | cards: أَرْبَعٌ وَعِشْرُونَ وَرَقَةً | nth: الرَّابِعَةُ وَالْعِشْرُونَ | nthacc: الرَّابِعَةَ وَالْعِشْرِينَ | nthgen: الرَّابِعَةِ وَالْعِشْرِينَ | gen: أَرْبَعَةٍ وَعِشْرِينَ</translation>
    </message>
    <message>
        <source>twenty-five</source>
        <extracomment>25, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>خَمْسَةٌ وَعِشْرُونَ | f: خَمْسٌ وَعِشْرُونَ | cards: خَمْسٌ وَعِشْرُونَ وَرَقَةً | nth: الْخَامِسَةُ وَالْعِشْرُونَ | nthacc: الْخَامِسَةَ وَالْعِشْرِينَ | nthgen: الْخَامِسَةِ وَالْعِشْرِينَ | gen: خَمْسَةٍ وَعِشْرِينَ</translation>
    </message>
    <message>
        <source>twenty-six</source>
        <extracomment>26, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>سِتَّةٌ وَعِشْرُونَ | f: سِتٌّ وَعِشْرُونَ | cards: سِتٌّ وَعِشْرُونَ وَرَقَةً | nth: السَّادِسَةُ وَالْعِشْرُونَ | nthacc: السَّادِسَةَ وَالْعِشْرِينَ | nthgen: السَّادِسَةِ وَالْعِشْرِينَ | gen: سِتَّةٍ وَعِشْرِينَ</translation>
    </message>
    <message>
        <source>twenty-seven</source>
        <extracomment>27, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>سَبْعَةٌ وَعِشْرُونَ | f: سَبْعٌ وَعِشْرُونَ | cards: سَبْعٌ وَعِشْرُونَ وَرَقَةً | nth: السَّابِعَةُ وَالْعِشْرُونَ | nthacc: السَّابِعَةَ وَالْعِشْرِينَ | nthgen: السَّابِعَةِ وَالْعِشْرِينَ | gen: سَبْعَةٍ وَعِشْرِينَ</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>{maid:She/He/It} has left your hand!</source>
        <extracomment>After &quot;June takes the Old Maid.&quot; It is the best moment of the game.</extracomment>
        <translation>خَرَجَتْ هَذِهِ الْوَرَقَةُ مِنْ يَدِ{you:كِ/كَ/ك}!</translation>
    </message>
    <message>
        <source>{maid:The} has left your hand!</source>
        <extracomment>After &quot;June takes your queen of hearts.&quot; It is the best moment of the game.</extracomment>
        <translation>خَرَجَتْ وَرَقَةُ {maid:of} مِنْ يَدِ{you:كِ/كَ/ك}!</translation>
    </message>
    <message>
        <source>Perhaps that was {maid:the}!</source>
        <extracomment>After &quot;June takes your queen of hearts&quot;, while any queen may be the odd one.</extracomment>
        <translation>رُبَّمَا كَانَتْ تِلْكَ وَرَقَةَ {maid:of}!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} has come back to you!</source>
        <extracomment>You have drawn the Old Maid, who was yours before. It is a joke, and no disaster.</extracomment>
        <translation>عَادَتْ إِلَيْ{you:كِ/كَ/ك} وَرَقَةُ {maid:of}!</translation>
    </message>
    <message>
        <source>You have one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>بَقِيَتْ مَعَ{you:كِ/كَ/ك} وَرَقَةٌ وَاحِدَةٌ!</translation>
    </message>
    <message>
        <source>{player} has one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>بَقِيَتْ مَعَ {player} وَرَقَةٌ وَاحِدَةٌ!</translation>
    </message>
    <message>
        <source>Only you and {player} are left.</source>
        <extracomment>Everyone else is safe.</extracomment>
        <translation>بَقِيَ اللَّعِبُ بَيْنَ{you:كِ/كَ/ك} وَبَيْنَ {player} فَقَطْ.</translation>
    </message>
    <message>
        <source>Only {player} and {rival} are left.</source>
        <extracomment>Everyone else is safe: &quot;Only Rose and Walt are left.&quot;</extracomment>
        <translation>بَقِيَ اللَّعِبُ بَيْنَ {player} وَ{rival} فَقَطْ.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Party Time</source>
        <extracomment>A button for a child who is safe. It leads to the ending without waiting for the others.</extracomment>
        <translation>إِلَى الْحَفْلَةِ</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Continue</source>
        <extracomment>Under the name of a game that is not finished.</extracomment>
        <translation>إِكْمَالٌ</translation>
    </message>
    <message>
        <source>Old Maid</source>
        <extracomment>The name of the game. Use the local one, unless it is rude or hurtful.</extracomment>
        <translation>السَّيِّدَةُ مِشْمِشَةُ</translation>
    </message>
    <message>
        <source>Little Ones</source>
        <extracomment>The game for the youngest children, with pictures.</extracomment>
        <translation>لِلصِّغَارِ</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>On the first screen, under the cards of your usual game. Write the name that families know that game by, such as ババぬき or Papaz Kaçtı.</extracomment>
        <translation>الشَّايِبُ</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>{player} deals the cards.</source>
        <extracomment>&quot;Mia deals the cards.&quot; Small children hear it too.</extracomment>
        <translation>وَزَّعَ{player:تْ//} {player} الْأَوْرَاقَ.</translation>
    </message>
    <message>
        <source>{player} gives out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَعْطَ{player:تْ/ى/ى} {player} الْجَمِيعَ أَوْرَاقَهُمْ.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>خَلَطَ{player:تْ//} {player} الْأَوْرَاقَ وَوَزَّعَ{player:تْ//}هَا.</translation>
    </message>
    <message>
        <source>You deal the cards, and you get {count}.</source>
        <extracomment>&quot;You deal the cards, and you get twelve.&quot;</extracomment>
        <translation>وَزَّعْ{you:تِ/تَ/ت} الْأَوْرَاقَ، وَنَصِيبُ{you:كِ/كَ/ك} {count:cards}.</translation>
    </message>
    <message>
        <source>You give out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَعْطَيْ{you:تِ/تَ/ت} الْجَمِيعَ أَوْرَاقَهُمْ، وَمَعَ{you:كِ/كَ/ك} {count:cards}.</translation>
    </message>
    <message>
        <source>You mix and deal the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>خَلَطْ{you:تِ/تَ/ت} وَوَزَّعْ{you:تِ/تَ/ت}، وَفِي يَدِ{you:كِ/كَ/ك} {count:cards}.</translation>
    </message>
    <message>
        <source>{player} deals the cards, and you get {count}.</source>
        <extracomment>&quot;Rose deals the cards, and you get thirteen.&quot;</extracomment>
        <translation>وَزَّعَ{player:تْ//} {player} الْأَوْرَاقَ، وَنَصِيبُ{you:كِ/كَ/ك} {count:cards}.</translation>
    </message>
    <message>
        <source>{player} gives out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَعْطَ{player:تْ/ى/ى} {player} الْجَمِيعَ أَوْرَاقَهُمْ، وَمَعَ{you:كِ/كَ/ك} {count:cards}.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>خَلَطَ{player:تْ//} {player} الْأَوْرَاقَ وَوَزَّعَ{player:تْ//}هَا، وَفِي يَدِ{you:كِ/كَ/ك} {count:cards}.</translation>
    </message>
    <message>
        <source>{player} is out of cards. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>لَمْ تَبْقَ وَرَقَةٌ مَعَ {player}. {player} فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>{player} has an empty hand. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَنْهَ{player:تْ/ى/ى} {player} كُلَّ الْأَوْرَاقِ. {player} الْآنَ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>All your cards are gone. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>لَمْ تَبْقَ مَعَ{you:كِ/كَ/ك} وَرَقَةٌ. أَنْ{you:تِ/تَ/ت} فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>Your hand is empty. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَنْهَيْ{you:تِ/تَ/ت} كُلَّ أَوْرَاقِ{you:كِ/كَ/ك}. أَنْ{you:تِ/تَ/ت} الْآنَ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>The game is over. {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِنْتَهَتِ اللُّعْبَةُ. وَرَقَةُ {maid:of} مَعَ {player} هَذِهِ الْمَرَّةَ. وَالْبَاقُونَ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>That&apos;s the end, and {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>وَفِي النِّهَايَةِ، بَقِيَتْ وَرَقَةُ {maid:of} مَعَ {player}. وَالْبَاقُونَ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} wants to be your friend! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{maid} مَعَ{you:كِ/كَ/ك} هَذِهِ الْمَرَّةَ. {maid:تُ/يُ}رِيدُ أَنْ نَكُونَ أَصْدِقَاءَ! وَالْبَاقُونَ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. What a funny visitor! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{maid} عِنْدَ{you:كِ/كَ/ك} هَذِهِ الْمَرَّةَ. مَا أَظْرَفَ هَذِهِ الزِّيَارَةَ! وَالْبَاقُونَ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>You have no pairs yet.</source>
        <extracomment>After the deal.</extracomment>
        <translation>لَيْسَ مَعَ{you:كِ/كَ/ك} أَوْرَاقٌ مُتَشَابِهَةٌ بَعْدُ.</translation>
    </message>
    <message>
        <source>{player} has no pairs yet.</source>
        <extracomment>After the deal: &quot;Rose has no pairs yet.&quot;</extracomment>
        <translation>لَيْسَ مَعَ {player} أَوْرَاقٌ مُتَشَابِهَةٌ بَعْدُ.</translation>
    </message>
    <message numerus="yes">
        <source>You put down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;You put down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>مَا أَنْزَلْ{you:تِ/تَ/ت} {cards:many}.</numerusform>
            <numerusform>أَنْزَلْ{you:تِ/تَ/ت} {cards:dual}.</numerusform>
            <numerusform>أَنْزَلْ{you:تِ/تَ/ت} تَطَابُقَيْنِ: {cards:many}.</numerusform>
            <numerusform>أَنْزَلْ{you:تِ/تَ/ت} {count:macc} تَطَابُقَاتٍ: {cards:many}.</numerusform>
            <numerusform>أَنْزَلْ{you:تِ/تَ/ت} {count:macc} تَطَابُقًا: {cards:many}.</numerusform>
            <numerusform>أَنْزَلْ{you:تِ/تَ/ت} {count:macc} تَطَابُقٍ: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You find {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>مَا وَجَدْ{you:تِ/تَ/ت} {cards:many}.</numerusform>
            <numerusform>وَجَدْ{you:تِ/تَ/ت} {cards:dual}.</numerusform>
            <numerusform>وَجَدْ{you:تِ/تَ/ت} تَطَابُقَيْنِ: {cards:many}.</numerusform>
            <numerusform>وَجَدْ{you:تِ/تَ/ت} {count:macc} تَطَابُقَاتٍ: {cards:many}.</numerusform>
            <numerusform>وَجَدْ{you:تِ/تَ/ت} {count:macc} تَطَابُقًا: {cards:many}.</numerusform>
            <numerusform>وَجَدْ{you:تِ/تَ/ت} {count:macc} تَطَابُقٍ: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You start with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>مَا جَمَعْ{you:تِ/تَ/ت} {cards:many}.</numerusform>
            <numerusform>جَمَعْ{you:تِ/تَ/ت} {cards:dual}.</numerusform>
            <numerusform>جَمَعْ{you:تِ/تَ/ت} تَطَابُقَيْنِ: {cards:many}.</numerusform>
            <numerusform>جَمَعْ{you:تِ/تَ/ت} {count:macc} تَطَابُقَاتٍ: {cards:many}.</numerusform>
            <numerusform>جَمَعْ{you:تِ/تَ/ت} {count:macc} تَطَابُقًا: {cards:many}.</numerusform>
            <numerusform>جَمَعْ{you:تِ/تَ/ت} {count:macc} تَطَابُقٍ: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} puts down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;Rose puts down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>مَا أَنْزَلَ{player:تْ//} {player} {cards:many}.</numerusform>
            <numerusform>أَنْزَلَ{player:تْ//} {player} {cards:dual}.</numerusform>
            <numerusform>أَنْزَلَ{player:تْ//} {player} تَطَابُقَيْنِ: {cards:many}.</numerusform>
            <numerusform>أَنْزَلَ{player:تْ//} {player} {count:macc} تَطَابُقَاتٍ: {cards:many}.</numerusform>
            <numerusform>أَنْزَلَ{player:تْ//} {player} {count:macc} تَطَابُقًا: {cards:many}.</numerusform>
            <numerusform>أَنْزَلَ{player:تْ//} {player} {count:macc} تَطَابُقٍ: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} finds {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>مَا وَجَدَ{player:تْ//} {player} {cards:many}.</numerusform>
            <numerusform>وَجَدَ{player:تْ//} {player} {cards:dual}.</numerusform>
            <numerusform>وَجَدَ{player:تْ//} {player} تَطَابُقَيْنِ: {cards:many}.</numerusform>
            <numerusform>وَجَدَ{player:تْ//} {player} {count:macc} تَطَابُقَاتٍ: {cards:many}.</numerusform>
            <numerusform>وَجَدَ{player:تْ//} {player} {count:macc} تَطَابُقًا: {cards:many}.</numerusform>
            <numerusform>وَجَدَ{player:تْ//} {player} {count:macc} تَطَابُقٍ: {cards:many}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} starts with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>مَا جَمَعَ{player:تْ//} {player} {cards:many}.</numerusform>
            <numerusform>جَمَعَ{player:تْ//} {player} {cards:dual}.</numerusform>
            <numerusform>جَمَعَ{player:تْ//} {player} تَطَابُقَيْنِ: {cards:many}.</numerusform>
            <numerusform>جَمَعَ{player:تْ//} {player} {count:macc} تَطَابُقَاتٍ: {cards:many}.</numerusform>
            <numerusform>جَمَعَ{player:تْ//} {player} {count:macc} تَطَابُقًا: {cards:many}.</numerusform>
            <numerusform>جَمَعَ{player:تْ//} {player} {count:macc} تَطَابُقٍ: {cards:many}.</numerusform>
        </translation>
    </message>
    <message>
        <source>all four {card:many}</source>
        <extracomment>Two pairs of one rank, in a list: &quot;fives, all four nines and kings&quot;.</extracomment>
        <translation>{card:many} {card:الْأَرْبَعَ/الْأَرْبَعَةَ}</translation>
    </message>
    <message>
        <source>Your turn. Take {giver}&apos;s last card.</source>
        <extracomment>&quot;Your turn. Take Rose&apos;s last card.&quot;</extracomment>
        <translation>دَوْرُ{you:كِ/كَ/ك}. هَيَّا نَسْحَبْ آخِرَ وَرَقَةٍ مِنْ {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>&quot;Your turn. Rose has six cards. Pick one.&quot; Never for one card.</extracomment>
        <translation>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. لَا أَوْرَاقَ مَعَ {giver}.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. مَعَ {giver} وَرَقَةٌ وَاحِدَةٌ. هَيَّا نَسْحَبْهَا.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. مَعَ {giver} وَرَقَتَانِ. هَيَّا نَخْتَرْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. مَعَ {giver} {count:f} أَوْرَاقٍ. هَيَّا نَخْتَرْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. مَعَ {giver} {count:f} وَرَقَةً. هَيَّا نَخْتَرْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. مَعَ {giver} {count:f} وَرَقَةٍ. هَيَّا نَخْتَرْ وَاحِدَةً.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. أَمَامَ{you:كِ/كَ/ك} {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. أَمَامَ{you:كِ/كَ/ك} {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. أَمَامَ{you:كِ/كَ/ك} {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. أَمَامَ{you:كِ/كَ/ك} {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. أَمَامَ{you:كِ/كَ/ك} {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ{you:كِ/كَ/ك}. أَمَامَ{you:كِ/كَ/ك} {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
        </translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. Take {giver}&apos;s last card.</source>
        <extracomment>With several people at the table: &quot;Mia&apos;s turn. Take Sam&apos;s last card.&quot;</extracomment>
        <translation>دَوْرُ {taker}. هَيَّا نَسْحَبْ آخِرَ وَرَقَةٍ مِنْ {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>With several people: &quot;Mia&apos;s turn. Sam has six cards. Pick one.&quot; Never for one.</extracomment>
        <translation>
            <numerusform>دَوْرُ {taker}. لَا أَوْرَاقَ مَعَ {giver}.</numerusform>
            <numerusform>دَوْرُ {taker}. مَعَ {giver} وَرَقَةٌ وَاحِدَةٌ. هَيَّا نَسْحَبْهَا.</numerusform>
            <numerusform>دَوْرُ {taker}. مَعَ {giver} وَرَقَتَانِ. هَيَّا نَخْتَرْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ {taker}. مَعَ {giver} {count:f} أَوْرَاقٍ. هَيَّا نَخْتَرْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ {taker}. مَعَ {giver} {count:f} وَرَقَةً. هَيَّا نَخْتَرْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ {taker}. مَعَ {giver} {count:f} وَرَقَةٍ. هَيَّا نَخْتَرْ وَاحِدَةً.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have {maid:the}!</source>
        <extracomment>After the deal, in the picture deck.</extracomment>
        <translation>{maid} مَعَ{you:كِ/كَ/ك}!</translation>
    </message>
    <message>
        <source>{card:Your} is {maid:the}!</source>
        <extracomment>&quot;Your queen of hearts is the Old Maid!&quot;</extracomment>
        <translation>{card} فِي يَدِ{you:كِ/كَ/ك} {card:هِيَ/هُوَ} {maid}!</translation>
    </message>
    <message>
        <source>{card:Your} might be {maid:the}.</source>
        <extracomment>&quot;Your queen of hearts might be the Old Maid.&quot;</extracomment>
        <translation>{card} فِي يَدِ{you:كِ/كَ/ك} قَدْ {card:تَ/يَ}كُونُ {maid:acc}.</translation>
    </message>
    <message>
        <source>{player} has no cards left. {player} is safe!</source>
        <extracomment>&quot;Rose has no cards left. Rose is safe!&quot;</extracomment>
        <translation>اِنْتَهَتْ أَوْرَاقُ {player}. {player} فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>You have no cards left. You are safe!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>اِنْتَهَتْ أَوْرَاقُ{you:كِ/كَ/ك}. أَنْ{you:تِ/تَ/ت} فِي أَمَانٍ!</translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>دَوْرُ {taker}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ {taker}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ {taker}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ {taker}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ {taker}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
            <numerusform>دَوْرُ {taker}. فِي يَدِ {giver} {count:cards}. لِنَسْحَبْ وَاحِدَةً.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>دَوْرُ {taker}. أَمَامَنَا {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ {taker}. أَمَامَنَا {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ {taker}. أَمَامَنَا {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ {taker}. أَمَامَنَا {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ {taker}. أَمَامَنَا {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
            <numerusform>دَوْرُ {taker}. أَمَامَنَا {count:cards} مِنْ {giver}. أَيَّ وَرَقَةٍ نَأْخُذُ؟</numerusform>
        </translation>
    </message>
    <message>
        <source>You can watch, or skip to the end.</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play.</extracomment>
        <translation>يُمْكِنُ الْآنَ التَّفَرُّجُ، أَوِ الْقَفْزُ إِلَى النِّهَايَةِ.</translation>
    </message>
    <message>
        <source>The hidden card is {hidden:the}, so {card:the} has no match.</source>
        <extracomment>&quot;The hidden card is the five of clubs, so the five of hearts has no partner.&quot;</extracomment>
        <translation>الْوَرَقَةُ الْمَخْفِيَّةُ هِيَ {hidden}، لِذَلِكَ لَا تُوجَدُ وَرَقَةٌ تُشْبِهُ {card:acc}.</translation>
    </message>
    <message>
        <source>You have {maid:the}, so you win!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>{maid} مَعَ{you:كِ/كَ/ك}، فَالْفَوْزُ لَ{you:كِ/كَ/ك}!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}, and wins!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>{maid} مَعَ {player}، فَالْفَوْزُ {player:لَهَا/لَهُ/لَهُ}!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} came to say hello! Everyone else is safe!</source>
        <extracomment>The end, for the child who is left with her. Warm, and never a scolding.</extracomment>
        <translation>{maid} مَعَ{you:كِ/كَ/ك} هَذِهِ الْمَرَّةَ. {maid:جَاءَتْ لِتُسَلِّمَ/جَاءَ لِيُسَلِّمَ} عَلَيْ{you:كِ/كَ/ك}! وَالْبَاقُونَ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>{player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>&quot;Walt has the Old Maid this time. Everyone else is safe!&quot;</extracomment>
        <translation>{maid} مَعَ {player} هَذِهِ الْمَرَّةَ. وَالْبَاقُونَ فِي أَمَانٍ!</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{taker} took {card:your}.</source>
        <extracomment>&quot;June took your queen of hearts.&quot;</extracomment>
        <translation>سَحَبَ{taker:تْ//} {taker} مِنْ{you:كِ/كَ/ك} {card:acc}.</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The screen on which the game is played.</extracomment>
        <translation>الطَّاوِلَةُ</translation>
    </message>
    <message>
        <source>Taken from you</source>
        <extracomment>Under a small picture of each card that you have lost since your last turn.</extracomment>
        <translation>سُحِبَتْ مِنْك</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>The list of the other players.</extracomment>
        <translation>اللَّاعِبُونَ</translation>
    </message>
    <message>
        <source>Your cards</source>
        <extracomment>The list of the cards in your hand.</extracomment>
        <translation>أَوْرَاقُك</translation>
    </message>
    <message>
        <source>Middle of the table</source>
        <extracomment>The list in the middle of the table, while nobody holds out cards to you.</extracomment>
        <translation>وَسَطُ الطَّاوِلَةِ</translation>
    </message>
    <message>
        <source>{player}&apos;s cards</source>
        <extracomment>The name of a list: &quot;Rose&apos;s cards&quot;.</extracomment>
        <translation>أَوْرَاقُ {player}</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Mix, mix, mix!</source>
        <extracomment>As the child mixes their cards.</extracomment>
        <translation>نَخْلِطُ، نَخْلِطُ، نَخْلِطُ!</translation>
    </message>
    <message>
        <source>Touch any of your own cards.</source>
        <extracomment>How a child holds out their cards.</extracomment>
        <translation>هَيَّا نَلْمِسْ وَرَقَةً مِنْ أَوْرَاقِنَا.</translation>
    </message>
    <message>
        <source>Let&apos;s do it together.</source>
        <extracomment>Before the game makes the move for a child who only waits.</extracomment>
        <translation>هَيَّا نُجَرِّبْ مَعًا.</translation>
    </message>
    <message>
        <source>You take {card:the}. Do you have one too?</source>
        <extracomment>&quot;You take a duck. Do you have one too?&quot; The child may or may not have its partner.</extracomment>
        <translation>سَحَبْ{you:تِ/تَ/ت} {card:acc}. هَلْ مَعَ{you:كِ/كَ/ك} وَرَقَةٌ مُشَابِهَةٌ؟</translation>
    </message>
    <message>
        <source>Tuck {maid:her/him/it} into your cards.</source>
        <extracomment>After the child has drawn the Old Maid.</extracomment>
        <translation>هَيَّا نُخَبِّئِ الْوَرَقَةَ بَيْنَ أَوْرَاقِ{you:كِ/كَ/ك}.</translation>
    </message>
    <message>
        <source>Find another pair!</source>
        <extracomment>The child has found one pair among the cards that they were dealt.</extracomment>
        <translation>هَيَّا نَجِدْ وَرَقَتَيْنِ أُخْرَيَيْنِ!</translation>
    </message>
    <message>
        <source>Your turn. Find two the same!</source>
        <extracomment>The child looks for pairs among the cards that they were dealt.</extracomment>
        <translation>دَوْرُ{you:كِ/كَ/ك}. أَيْنَ الْوَرَقَتَانِ الْمُتَشَابِهَتَانِ؟</translation>
    </message>
    <message>
        <source>Hold out your cards for {taker}!</source>
        <extracomment>&quot;Hold out your cards for Walt!&quot;</extracomment>
        <translation>دَوْرُ {taker}. {you:مُدِّي أَوْرَاقَكِ/مُدَّ أَوْرَاقَكَ/لِنَمُدَّ أَوْرَاقَنَا}!</translation>
    </message>
    <message>
        <source>Try this one!</source>
        <extracomment>A hand points at a card.</extracomment>
        <translation>لِنُجَرِّبْ هَذِهِ!</translation>
    </message>
    <message>
        <source>{you}!</source>
        <extracomment>Calls one of several players, before telling them what to do: &quot;Mia!&quot;</extracomment>
        <translation>يَا {you}!</translation>
    </message>
    <message>
        <source>You take {maid:the}!</source>
        <extracomment>The big joke of the game, and no disaster.</extracomment>
        <translation>سَحَبْ{you:تِ/تَ/ت} وَرَقَةَ {maid:of}!</translation>
    </message>
    <message>
        <source>Two {card:many}!</source>
        <extracomment>A pair has been made: &quot;Two ducks!&quot;</extracomment>
        <translation>{card:two}!</translation>
    </message>
    <message>
        <source>It&apos;s your secret!</source>
        <extracomment>The child has put the Old Maid among their cards.</extracomment>
        <translation>هَذَا سِرٌّ!</translation>
    </message>
    <message>
        <source>No pair yet.</source>
        <extracomment>The card drawn has no partner, and goes into the child&apos;s hand.</extracomment>
        <translation>لَا تَطَابُقَ بَعْدُ.</translation>
    </message>
    <message>
        <source>You get {card:the}. Do you have another?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَخَذْ{you:تِ/تَ/ت} {card:obj}. هَلْ عِنْدَ{you:كِ/كَ/ك} وَاحِدَةٌ مِثْلُهَا؟</translation>
    </message>
    <message>
        <source>You pick {card:the}. Do you have one like it?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>اِخْتَرْ{you:تِ/تَ/ت} {card:obj}. هَلْ نَجِدُ شَبِيهَتَهَا؟</translation>
    </message>
    <message>
        <source>Find two more!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>أَيْنَ الْوَرَقَتَانِ التَّالِيَتَانِ؟</translation>
    </message>
    <message>
        <source>Now another pair!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>وَالْآنَ، وَرَقَتَانِ أُخْرَيَانِ!</translation>
    </message>
    <message>
        <source>Hold up your cards for {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{you:اِرْفَعِي أَوْرَاقَكِ/اِرْفَعْ أَوْرَاقَكَ/لِنَرْفَعْ أَوْرَاقَنَا} أَمَامَ {taker}!</translation>
    </message>
    <message>
        <source>Hold your cards out to {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{you:قَرِّبِي أَوْرَاقَكِ/قَرِّبْ أَوْرَاقَكَ/لِنُقَرِّبْ أَوْرَاقَنَا} مِنْ {taker}!</translation>
    </message>
    <message>
        <source>A pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>هَا هُمَا، {card:two}!</translation>
    </message>
    <message>
        <source>Yes, two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>نَعَمْ، {card:two}!</translation>
    </message>
    <message>
        <source>No match yet.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>لَمْ نَجِدْ وَرَقَةً مُشَابِهَةً بَعْدُ.</translation>
    </message>
    <message>
        <source>Keep it for now.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>تَبْقَى الْوَرَقَةُ مَعَ{you:كِ/كَ/ك} الْآنَ.</translation>
    </message>
    <message>
        <source>Your turn. Match a number to that many things!</source>
        <extracomment>With the Counting deck, where a card with a 3 pairs with a card of three things.</extracomment>
        <translation>دَوْرُ{you:كِ/كَ/ك}. هَيَّا نَجِدْ رَقْمًا، وَأَشْيَاءَ بِعَدَدِهِ!</translation>
    </message>
    <message>
        <source>{player}, it&apos;s your turn!</source>
        <extracomment>Calls a child of a class, who may be walking up to the board.</extracomment>
        <translation>دَوْرُ{player:كِ/كَ/ك} يَا {player}!</translation>
    </message>
    <message>
        <source>You take {maid:the} again!</source>
        <extracomment>She was the child&apos;s before. It is a joke, and no disaster.</extracomment>
        <translation>سَحَبْ{you:تِ/تَ/ت} وَرَقَةَ {maid:of} مَرَّةً أُخْرَى!</translation>
    </message>
    <message>
        <source>Count with me: {numbers}!</source>
        <extracomment>With the Counting deck, after a pair: &quot;Count with me: one, two, three!&quot;</extracomment>
        <translation>هَيَّا نَعُدَّ مَعًا: {numbers}!</translation>
    </message>
    <message>
        <source>That&apos;s {card:the}.</source>
        <extracomment>Names a card that the child touches: &quot;That&apos;s a fish.&quot;</extracomment>
        <translation>{card:هَذِهِ/هَذَا} {card}.</translation>
    </message>
    <message>
        <source>Pick any card with a star on it.</source>
        <extracomment>To a child who has not picked yet.</extracomment>
        <translation>هَيَّا نَخْتَرْ وَرَقَةً عَلَيْهَا نَجْمَةٌ.</translation>
    </message>
    <message>
        <source>Which two cards show {count}?</source>
        <extracomment>With the Counting deck: &quot;Which two cards show three?&quot;</extracomment>
        <translation>أَيْنَ وَرَقَتَا الْعَدَدِ {count:gen}؟</translation>
    </message>
    <message>
        <source>Can you find two {card:many}?</source>
        <extracomment>&quot;Can you find two ducks?&quot;</extracomment>
        <translation>هَيَّا نَجِدْ {card:twoacc}!</translation>
    </message>
    <message>
        <source>Look closely. Is there one like it?</source>
        <extracomment>The child looks among their cards for the partner of the one drawn. There may be none.</extracomment>
        <translation>لِنَنْظُرْ جَيِّدًا. هَلْ هُنَاكَ وَرَقَةٌ مِثْلُهَا؟</translation>
    </message>
    <message>
        <source>{maid:The} never has a pair.</source>
        <extracomment>After a wait, and in the practice game.</extracomment>
        <translation>لَا وَرَقَةَ تُشْبِهُ وَرَقَةَ {maid:of}.</translation>
    </message>
    <message>
        <source>No pair this time. Put it in the empty place.</source>
        <extracomment>A hand points at the empty place at the end of the child&apos;s cards.</extracomment>
        <translation>لَا تَطَابُقَ هَذِهِ الْمَرَّةَ. نَنْقُلُ الْوَرَقَةَ إِلَى الْمَكَانِ الْفَارِغِ.</translation>
    </message>
    <message>
        <source>Try this one: card {place}.</source>
        <extracomment>A hand points at a card: &quot;Try this one: card three.&quot;</extracomment>
        <translation>لِنُجَرِّبِ الْوَرَقَةَ {place:nthacc}.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>Ctrl = Control
Esc = Escape
Your turn = Yore turn</source>
        <extracomment>Never shown. What every voice must say in other words, one to a line. Write your own list, or &quot;(none)&quot;. &quot;#&quot; stands for a number: &quot;# cartes = {number:cardinal-feminine} cartes&quot;.</extracomment>
        <translation>Ctrl = كُنْتْرُولْ
U = يُو
Enter = إِنْتَرْ
Return = إِنْتَرْ
Esc = إِسْكِيبْ
Tab = تَابْ
Home = هُومْ
End = إِنْدْ
Shift = شِفْتْ
Alt = أَلْتْ
F2 = إِفْ اِثْنَانْ
# أَوْرَاقٍ = {number:f} أَوْرَاقٍ
# وَرَقَةً = {number:f} وَرَقَةً
# ثَوَانٍ = {number:f} ثَوَانٍ
# أَلْعَابٍ = {number:f} أَلْعَابٍ
# لَاعِبِينَ = {number:m} لَاعِبِينَ
# أَنْوَاعٍ = {number:m} أَنْوَاعٍ
# نَوْعًا = {number:m} نَوْعًا
# تَطَابُقَاتٍ = {number:m} تَطَابُقَاتٍ
# تَطَابُقًا = {number:m} تَطَابُقًا
الْوَرَقَةُ # = الْوَرَقَةُ {number:nth}
مِنْ # = مِنْ {number:gen}</translation>
    </message>
    <message>
        <source>Walt = Wallt</source>
        <extracomment>Never shown. Words that only the voice called espeak gets wrong, one to a line, each with a spelling that it says well. Write your own list, or &quot;(none)&quot;.</extracomment>
        <translation>Piper = بَايْبَرْ
Noto = نُوتُو
espeak-ng = إِي سْبِيكْ إِنْ جِي
json = جِيسُونْ
onnx = أُونِكْسْ
#٪ = {number:digits} بِالْمِئَةِ
11 = أَحَدَ عَشَرَ
+ = [+= مَعَ ]</translation>
    </message>
</context>
</TS>
