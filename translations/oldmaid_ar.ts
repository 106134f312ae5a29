<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Brief</name>
    <message>
        <source>Your pairs: {cards:many}.</source>
        <extracomment>The brief style has as few words as will do: &quot;Your pairs: fives and kings.&quot;</extracomment>
        <translation>أَنْزَلْ{you:تِ/تَ/ت} {cards:many}.</translation>
    </message>
    <message>
        <source>{player}: {cards:many}.</source>
        <extracomment>The pairs that someone puts down: &quot;Rose: fives and kings.&quot;</extracomment>
        <translation>أَنْزَلَ{player:تْ//} {player} {cards:many}.</translation>
    </message>
    <message>
        <source>Your turn. {giver} has {count}.</source>
        <extracomment>How many cards there are to pick from: &quot;Your turn. Rose has six.&quot;</extracomment>
        <translation>دَوْرُ{you:كِ/كَ/ك}. مَعَ {giver} {count:cards}.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. {giver} has {count}.</source>
        <extracomment>&quot;Mia&apos;s turn. Rose has six.&quot;</extracomment>
        <translation>دَوْرُ {taker}. مَعَ {giver} {count:cards}.</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>The card that you take: &quot;You get the seven of clubs.&quot;</extracomment>
        <translation>سَحَبْ{you:تِ/تَ/ت} {card:acc}.</translation>
    </message>
    <message>
        <source>{taker} from {giver}.</source>
        <extracomment>Who takes a card from whom: &quot;Walt from June.&quot;</extracomment>
        <translation>سَحَبَ{taker:تْ//} {taker} مِنْ {giver}.</translation>
    </message>
    <message>
        <source>Card {place}.</source>
        <extracomment>On Easy, the place of the card that was taken: &quot;Card three.&quot;</extracomment>
        <translation>الْوَرَقَةُ {place:nth}.</translation>
    </message>
    <message>
        <source>With card {partner}.</source>
        <extracomment>On Easy, the place of the other card of a pair: &quot;With card one.&quot;</extracomment>
        <translation>مَعَ الْوَرَقَةِ {partner:nthgen}.</translation>
    </message>
    <message>
        <source>{card:Many}.</source>
        <extracomment>The pair that a draw makes: &quot;Fours.&quot;</extracomment>
        <translation>{card:two}.</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The system library {library} is missing. On Debian or Ubuntu, run: sudo apt install {package}</source>
        <extracomment>On the command line. {library} and {package} are file names. Leave the command as it is.</extracomment>
        <translation>مَكْتَبَةُ النِّظَامِ {library} غَيْرُ مَوْجُودَةٍ. عَلَى دِبْيَانْ أَوْ أُوبُونْتُو، يُرْجَى تَنْفِيذُ الْأَمْرِ: sudo apt install {package}</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop, or set DISPLAY.</source>
        <extracomment>On the command line. Leave DISPLAY as it is.</extracomment>
        <translation>لَا تُوجَدُ شَاشَةٌ لِفَتْحِ نَافِذَةٍ عَلَيْهَا. يُرْجَى تَشْغِيلُ اللُّعْبَةِ مِنْ سَطْحِ الْمَكْتَبِ، أَوْ ضَبْطُ DISPLAY.</translation>
    </message>
    <message>
        <source>Window: the display and its libraries are there.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>النَّافِذَةُ: الشَّاشَةُ وَمَكْتَبَاتُهَا مَوْجُودَةٌ.</translation>
    </message>
    <message>
        <source>Sound: none was found. Plug in a speaker or headphones, and look at the computer&apos;s sound settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>الصَّوْتُ: لَمْ نَجِدْ جِهَازَ صَوْتٍ. يُرْجَى تَوْصِيلُ مُكَبِّرِ صَوْتٍ أَوْ سَمَّاعَاتٍ، وَمُرَاجَعَةُ إِعْدَادَاتِ الصَّوْتِ فِي الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>Sound: the voice does not answer. If it stays so, install the game again.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>الصَّوْتُ: صَوْتُ اللُّعْبَةِ لَا يَسْتَجِيبُ. إِذَا بَقِيَ هَكَذَا، يُرْجَى تَثْبِيتُ اللُّعْبَةِ مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>Sound: still checking.</source>
        <extracomment>A line of the check-up, for a moment.</extracomment>
        <translation>الصَّوْتُ: مَا زَالَ الْفَحْصُ جَارِيًا.</translation>
    </message>
    <message>
        <source>Sound: it works.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>الصَّوْتُ: يَعْمَلُ.</translation>
    </message>
    <message>
        <source>Voices for {language}: {count}.</source>
        <extracomment>A line of the check-up: &quot;Voices for Français: 3.&quot;</extracomment>
        <translation>عَدَدُ الْأَصْوَاتِ ({language}): {count}.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Install espeak-ng.</source>
        <extracomment>A line of the check-up. espeak-ng is a program&apos;s name.</extracomment>
        <translation>الْأَصْوَاتُ ({language}): لَا يُوجَدُ صَوْتٌ. يُرْجَى تَثْبِيتُ espeak-ng.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Add one in the computer&apos;s speech settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>الْأَصْوَاتُ ({language}): لَا يُوجَدُ صَوْتٌ. يُمْكِنُ إِضَافَةُ صَوْتٍ مِنْ إِعْدَادَاتِ الْكَلَامِ فِي الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>Screen reader: one is running. If that is wrong, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>قَارِئُ الشَّاشَةِ: يَعْمَلُ الْآنَ. إِنْ لَمْ يَكُنْ هَذَا صَحِيحًا، نَضْغَطُ F2.</translation>
    </message>
    <message>
        <source>Screen reader: none is running. If you do use one, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>قَارِئُ الشَّاشَةِ: لَا يَعْمَلُ الْآنَ أَيُّ قَارِئٍ. إِنْ كُنَّا نَسْتَعْمِلُ قَارِئًا، نَضْغَطُ F2.</translation>
    </message>
    <message>
        <source>Fonts: install one for {languages}, such as one of the Noto fonts.</source>
        <extracomment>A line of the check-up. {languages} is like &quot;Thai, Hindi&quot;.</extracomment>
        <translation>الْخُطُوطُ: يُرْجَى تَثْبِيتُ خَطٍّ يَدْعَمُ {languages}، مِثْلِ أَحَدِ خُطُوطِ Noto.</translation>
    </message>
    <message>
        <source>Fonts: every language can be shown.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>الْخُطُوطُ: يُمْكِنُ عَرْضُ كُلِّ اللُّغَاتِ.</translation>
    </message>
    <message>
        <source>Saving: it works, in {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>الْحِفْظُ: يَعْمَلُ، فِي الْمُجَلَّدِ ‎{folder}</translation>
    </message>
    <message>
        <source>Saving: nothing can be written. Make room on the disk, or allow writing to {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>الْحِفْظُ: لَا يُمْكِنُ حِفْظُ أَيِّ شَيْءٍ. يُرْجَى تَوْفِيرُ مِسَاحَةٍ عَلَى الْقُرْصِ، أَوِ السَّمَاحُ بِالْكِتَابَةِ فِي الْمُجَلَّدِ ‎{folder}</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>New Game</source>
        <extracomment>A command.</extracomment>
        <translation>لُعْبَةٌ جَدِيدَةٌ</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The people who are in no named group.</extracomment>
        <translation>الْعَائِلَةُ</translation>
    </message>
    <message>
        <source>Phones</source>
        <extracomment>A command: the screen on which phones and tablets join the game.</extracomment>
        <translation>الْهَوَاتِفُ</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>A command: the same cards again, from the start.</extracomment>
        <translation>إِعَادَةُ التَّوْزِيعَةِ</translation>
    </message>
    <message>
        <source>Deal by Number</source>
        <extracomment>A command: play the deal that has a given number.</extracomment>
        <translation>تَوْزِيعَةٌ بِالرَّقْمِ</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command: the first screen, where you choose who is playing, and a game.</extracomment>
        <translation>الرَّئِيسِيَّةُ</translation>
    </message>
    <message>
        <source>Hints and Questions</source>
        <extracomment>A button in the Menu. It leads to Hint, Say My Cards and the like.</extracomment>
        <translation>تَلْمِيحَاتٌ وَأَسْئِلَةٌ</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>A check box: no voice, sounds or music, until it is unchecked or the game is closed.</extracomment>
        <translation>كَتْمُ الصَّوْتِ</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>A command: a screen of large buttons for everything else.</extracomment>
        <translation>الْقَائِمَةُ</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command: close the game.</extracomment>
        <translation>خُرُوجٌ</translation>
    </message>
    <message>
        <source>Take This Card</source>
        <extracomment>A command: take the card that has the focus.</extracomment>
        <translation>سَحْبٌ</translation>
    </message>
    <message>
        <source>Pick for Me</source>
        <extracomment>A command: take any card, by chance.</extracomment>
        <translation>اِخْتَرْ لِي</translation>
    </message>
    <message>
        <source>Mix My Cards</source>
        <extracomment>A command: a child shuffles the cards in their hand.</extracomment>
        <translation>خَلْطُ أَوْرَاقِي</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command.</extracomment>
        <translation>تَوَقُّفٌ</translation>
    </message>
    <message>
        <source>Go On</source>
        <extracomment>A command: end a pause, or show the next move.</extracomment>
        <translation>مُتَابَعَةٌ</translation>
    </message>
    <message>
        <source>Skip to End</source>
        <extracomment>A command, for a player who is safe and does not want to watch the others.</extracomment>
        <translation>إِلَى النِّهَايَةِ</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command: say where the Old Maid may be.</extracomment>
        <translation>تَلْمِيحٌ</translation>
    </message>
    <message>
        <source>Say My Cards</source>
        <extracomment>A command.</extracomment>
        <translation>مَا أَوْرَاقِي؟</translation>
    </message>
    <message>
        <source>Whose Turn?</source>
        <extracomment>A command.</extracomment>
        <translation>دَوْرُ مَنْ؟</translation>
    </message>
    <message>
        <source>Count Everyone&apos;s Cards</source>
        <extracomment>A command: say how many cards each player has.</extracomment>
        <translation>عَدُّ أَوْرَاقِ الْجَمِيعِ</translation>
    </message>
    <message>
        <source>Play with a Toy</source>
        <extracomment>A button for a small child who is waiting. Each press plays with another toy.</extracomment>
        <translation>نَلْعَبُ بِلُعْبَةٍ</translation>
    </message>
    <message>
        <source>Say the Pairs</source>
        <extracomment>A command: say which pairs are down.</extracomment>
        <translation>مَا التَّطَابُقَاتُ؟</translation>
    </message>
    <message>
        <source>Say Again</source>
        <extracomment>A command: repeat the last sentence.</extracomment>
        <translation>تَكْرَارٌ</translation>
    </message>
    <message>
        <source>Previous Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>الْجُمْلَةُ السَّابِقَةُ</translation>
    </message>
    <message>
        <source>Next Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>الْجُمْلَةُ التَّالِيَةُ</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A command: show every sentence of this game.</extracomment>
        <translation>السِّجِلُّ</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>A command: larger cards and words.</extracomment>
        <translation>تَكْبِيرٌ</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>A command: smaller cards and words.</extracomment>
        <translation>تَصْغِيرٌ</translation>
    </message>
    <message>
        <source>Speak Faster</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>كَلَامٌ أَسْرَعُ</translation>
    </message>
    <message>
        <source>Speak Slower</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>كَلَامٌ أَبْطَأُ</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <extracomment>A command.</extracomment>
        <translation>مِلْءُ الشَّاشَةِ</translation>
    </message>
    <message>
        <source>Add a Natural Voice</source>
        <extracomment>A command.</extracomment>
        <translation>إِضَافَةُ صَوْتٍ طَبِيعِيٍّ</translation>
    </message>
    <message>
        <source>Change Who Speaks</source>
        <extracomment>A command: hand over between the game&apos;s voice and a screen reader.</extracomment>
        <translation>تَغْيِيرُ الْمُتَكَلِّمِ</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <extracomment>The button that leads to all the settings. Keep it to one short word, like &quot;Parents&quot;.</extracomment>
        <translation>لِلْكِبَارِ</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>A button on a phone.</extracomment>
        <translation>الْإِعْدَادَاتُ</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>A command: the rules.</extracomment>
        <translation>كَيْفَ نَلْعَبُ</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>A command: a short practice game.</extracomment>
        <translation>عَلِّمْنِي</translation>
    </message>
    <message>
        <source>Check This Computer</source>
        <extracomment>A command: report whether the voice, the sound and saving work.</extracomment>
        <translation>فَحْصُ هَذَا الْحَاسُوبِ</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>A command: list the keys of the keyboard.</extracomment>
        <translation>الْمَفَاتِيحُ</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--deck goes only with --variant pictures</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--deck يَعْمَلُ فَقَطْ مَعَ --variant pictures</translation>
    </message>
    <message>
        <source>--resume goes on with a game, so it cannot deal one too</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>الْخِيَارُ ‎--resume يُكْمِلُ لُعْبَةً، فَلَا يُمْكِنُهُ تَوْزِيعُ لُعْبَةٍ أُخْرَى</translation>
    </message>
    <message>
        <source>use --person up to {most} times, with different names</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>اِسْتَخْدِمْ --person حَتَّى {most} مَرَّاتٍ، بِأَسْمَاءٍ مُخْتَلِفَةٍ</translation>
    </message>
    <message>
        <source>--people are among --players: use 1 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>عَدَدُ ‎--people جُزْءٌ مِنْ ‎--players: الْمَسْمُوحُ مِنْ 1 إِلَى {most}</translation>
    </message>
    <message>
        <source>this deck is too short: use more --ranks, or --players from 2 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>الْأَوْرَاقُ قَلِيلَةٌ: تَلْزَمُ زِيَادَةُ ‎--ranks، أَوْ جَعْلُ ‎--players مِنْ 2 إِلَى {most}</translation>
    </message>
    <message>
        <source>{value} is not valid; use NAME:LANG:WAY, with a name of up to {most} letters, a language ({languages}) and a way ({ways})</source>
        <extracomment>On the command line. Leave NAME:LANG:WAY as it is. {most} is 20.</extracomment>
        <translation>{value} غَيْرُ صَالِحٍ؛ اِسْتَخْدِمْ NAME:LANG:WAY، بِاسْمٍ لَا يَزِيدُ عَلَى {most} حَرْفًا، وَلُغَةٍ ({languages}) وَطَرِيقَةٍ ({ways})</translation>
    </message>
    <message>
        <source>{value} is not valid; use HOST:PORT on your home network, like {example}</source>
        <extracomment>On the command line. Leave HOST:PORT as it is.</extracomment>
        <translation>{value} غَيْرُ صَالِحٍ؛ الْمَطْلُوبُ HOST:PORT مِنْ شَبَكَةِ الْبَيْتِ، مِثْلُ {example}</translation>
    </message>
    <message>
        <source>Play Old Maid. A flag lasts for one run, and changes no saved setting.</source>
        <extracomment>On the command line.</extracomment>
        <translation>لُعْبَةُ السَّيِّدَةِ مِشْمِشَةَ. يَسْرِي الْخِيَارُ عَلَى تَشْغِيلٍ وَاحِدٍ، وَلَا يُغَيِّرُ أَيَّ إِعْدَادٍ مَحْفُوظٍ.</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <extracomment>On the command line: &quot;2 to 8&quot;.</extracomment>
        <translation>مِنْ {least} إِلَى {most}</translation>
    </message>
    <message>
        <source>{value} is not valid; use {valid}</source>
        <extracomment>On the command line: &quot;&apos;9&apos; is not valid; use 2 to 8&quot;.</extracomment>
        <translation>الْقِيمَةُ {value} غَيْرُ صَالِحَةٍ؛ الْمَسْمُوحُ: {valid}</translation>
    </message>
    <message>
        <source>play the deal with this number</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>لَعِبُ التَّوْزِيعَةِ ذَاتِ هَذَا الرَّقْمِ</translation>
    </message>
    <message>
        <source>how many of the players are people</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>عَدَدُ الْأَشْخَاصِ بَيْنَ اللَّاعِبِينَ</translation>
    </message>
    <message>
        <source>seat a person, with their language and way to play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>إِجْلَاسُ شَخْصٍ، مَعَ لُغَتِهِ وَطَرِيقَةِ لَعِبِهِ</translation>
    </message>
    <message>
        <source>the address that phones connect to; port 0 picks one</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>عُنْوَانُ اتِّصَالِ الْهَوَاتِفِ؛ الْمَنْفَذُ 0 يَخْتَارُ مَنْفَذًا</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>إِكْمَالُ اللُّعْبَةِ الْمَحْفُوظَةِ</translation>
    </message>
    <message>
        <source>how many play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>عَدَدُ اللَّاعِبِينَ</translation>
    </message>
    <message>
        <source>the kind of game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>نَوْعُ اللُّعْبَةِ</translation>
    </message>
    <message>
        <source>play with a deck (pictures, animals, food, feelings, counting), a folder of pictures or a deck file</source>
        <extracomment>Explains a flag. Leave the names of the decks as they are.</extracomment>
        <translation>اللَّعِبُ بِمَجْمُوعَةٍ (pictures, animals, food, feelings, counting) أَوْ بِمُجَلَّدِ صُوَرٍ أَوْ بِمِلَفِّ مَجْمُوعَةٍ</translation>
    </message>
    <message>
        <source>write the deck to print, and exit</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>حِفْظُ الْمَجْمُوعَةِ لِلطِّبَاعَةِ، ثُمَّ الْخُرُوجُ</translation>
    </message>
    <message>
        <source>the paper to print on</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>وَرَقُ الطِّبَاعَةِ</translation>
    </message>
    <message>
        <source>printed cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>الْأَوْرَاقُ الْمَطْبُوعَةُ</translation>
    </message>
    <message>
        <source>how much ink to use</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>كَمِّيَّةُ الْحِبْرِ</translation>
    </message>
    <message>
        <source>how many ranks or pictures the deck has</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>عَدَدُ أَنْوَاعِ الْأَوْرَاقِ أَوِ الصُّوَرِ</translation>
    </message>
    <message>
        <source>the side from which a player takes</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>الْجِهَةُ الَّتِي يَسْحَبُ مِنْهَا اللَّاعِبُ</translation>
    </message>
    <message>
        <source>how the animals hold out their cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>كَيْفَ تَمُدُّ الْحَيَوَانَاتُ أَوْرَاقَهَا</translation>
    </message>
    <message>
        <source>the language</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>اللُّغَةُ</translation>
    </message>
    <message>
        <source>the colors</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>الْأَلْوَانُ</translation>
    </message>
    <message>
        <source>the size of cards and words</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>حَجْمُ الْأَوْرَاقِ وَالْكَلِمَاتِ</translation>
    </message>
    <message>
        <source>who speaks</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>مَنْ يَتَكَلَّمُ</translation>
    </message>
    <message>
        <source>how quickly one move follows another</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>سُرْعَةُ تَتَابُعِ الْحَرَكَاتِ</translation>
    </message>
    <message>
        <source>add each sentence to this file</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>إِضَافَةُ كُلِّ جُمْلَةٍ إِلَى هَذَا الْمِلَفِّ</translation>
    </message>
    <message>
        <source>keep the game&apos;s files in this folder</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>حِفْظُ مِلَفَّاتِ اللُّعْبَةِ فِي هَذَا الْمُجَلَّدِ</translation>
    </message>
    <message>
        <source>report what works on this computer</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>تَقْرِيرٌ بِمَا يَعْمَلُ عَلَى هَذَا الْحَاسُوبِ</translation>
    </message>
    <message>
        <source>{value} is no deck or folder; use a folder, or {valid}</source>
        <extracomment>On the command line. {valid} is a list of names.</extracomment>
        <translation>{value} لَيْسَ مَجْمُوعَةً وَلَا مُجَلَّدًا؛ الْمَطْلُوبُ مُجَلَّدٌ، أَوْ {valid}</translation>
    </message>
</context>
<context>
    <name>Confirm</name>
    <message>
        <source>Your last game is not finished. Start a new one?</source>
        <extracomment>Asked before a new game replaces an unfinished one.</extracomment>
        <translation>لَمْ تَنْتَهِ اللُّعْبَةُ السَّابِقَةُ. هَلْ نَبْدَأُ لُعْبَةً جَدِيدَةً؟</translation>
    </message>
    <message>
        <source>Finish That Game</source>
        <extracomment>The answer that keeps the unfinished game.</extracomment>
        <translation>إِكْمَالُ اللُّعْبَةِ</translation>
    </message>
    <message>
        <source>Some changes are not saved. Quit and lose them?</source>
        <extracomment>Asked before the game closes. The cause is shown under it.</extracomment>
        <translation>بَعْضُ التَّغْيِيرَاتِ لَمْ تُحْفَظْ. هَلْ نَخْرُجُ وَنَفْقِدُهَا؟</translation>
    </message>
    <message>
        <source>Yes, Quit</source>
        <extracomment>The answer that closes the game, though something is not saved.</extracomment>
        <translation>نَعَمْ، خُرُوجٌ</translation>
    </message>
    <message>
        <source>No, Go Back</source>
        <extracomment>The answer that does not remove a person, let a phone join, or quit.
----------
The answer that does not remove a person, or let a phone join.</extracomment>
        <translation>لَا، رُجُوعٌ</translation>
    </message>
    <message>
        <source>Yes, Remove</source>
        <extracomment>The answer that removes a person.</extracomment>
        <translation>نَعَمْ، حَذْفٌ</translation>
    </message>
    <message>
        <source>Do you use a screen reader?</source>
        <extracomment>A screen reader is a program for blind people, such as NVDA or JAWS.</extracomment>
        <translation>هَلْ عِنْدَك قَارِئُ شَاشَةٍ؟</translation>
    </message>
    <message>
        <source>If not, press Enter. If you do, press Tab and then Enter.</source>
        <extracomment>Said after &quot;Do you use a screen reader?&quot;. Enter and Tab are keys.</extracomment>
        <translation>لِلْإِجَابَةِ بِكَلِمَةِ «لَا»، نَضْغَطُ Enter. لِلْإِجَابَةِ بِكَلِمَةِ «نَعَمْ»، نَضْغَطُ Tab ثُمَّ Enter.</translation>
    </message>
    <message>
        <source>No, Let the Game Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>لَا، اللُّعْبَةُ تَتَكَلَّمُ</translation>
    </message>
    <message>
        <source>Yes, Let My Screen Reader Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>نَعَمْ، قَارِئُ الشَّاشَةِ يَتَكَلَّمُ</translation>
    </message>
    <message>
        <source>That is a program for blind people, such as NVDA or JAWS.</source>
        <extracomment>Under the answer &quot;Yes, Let My Screen Reader Speak&quot;.</extracomment>
        <translation>هُوَ بَرْنَامَجٌ لِلْمَكْفُوفِينَ، مِثْلُ NVDA أَوْ JAWS.</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>Button {name}</source>
        <extracomment>A game controller&apos;s button. {name} is the letter or number on it.</extracomment>
        <translation>الزِّرُّ {name}</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <extracomment>One of the extra levers on the back of a game controller.</extracomment>
        <translation>الذِّرَاعُ الْخَلْفِيَّةُ {number}</translation>
    </message>
    <message>
        <source>Direction pad or left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>أَزْرَارُ الِاتِّجَاهَاتِ أَوِ الْعَصَا الْيُسْرَى</translation>
    </message>
    <message>
        <source>Left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>الْعَصَا الْيُسْرَى</translation>
    </message>
    <message>
        <source>Right stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>الْعَصَا الْيُمْنَى</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>الزِّنَادُ الْأَيْسَرُ</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>الزِّنَادُ الْأَيْمَنُ</translation>
    </message>
    <message>
        <source>Left shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>زِرُّ الْكَتِفِ الْأَيْسَرُ</translation>
    </message>
    <message>
        <source>Right shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>زِرُّ الْكَتِفِ الْأَيْمَنُ</translation>
    </message>
</context>
<context>
    <name>DealNumber</name>
    <message>
        <source>Deal number</source>
        <extracomment>The name of the box in which the number is typed.</extracomment>
        <translation>رَقْمُ التَّوْزِيعَةِ</translation>
    </message>
    <message>
        <source>Play This Deal</source>
        <extracomment>A button.</extracomment>
        <translation>لَعِبُ التَّوْزِيعَةِ</translation>
    </message>
    <message>
        <source>That is not a deal number. Use a whole number from 1 to {most}.</source>
        <extracomment>{most} is 999,999,999.</extracomment>
        <translation>هَذَا لَيْسَ رَقْمَ تَوْزِيعَةٍ. يَلْزَمُ عَدَدٌ صَحِيحٌ مِنْ 1 إِلَى {most}.</translation>
    </message>
    <message>
        <source>The same number always deals the same cards.</source>
        <extracomment>Above the box in which the number is typed.</extracomment>
        <translation>الرَّقْمُ نَفْسُهُ يُوَزِّعُ الْأَوْرَاقَ نَفْسَهَا دَائِمًا.</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>A button that removes the last digit.</extracomment>
        <translation>مَسْحٌ</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Animals</source>
        <extracomment>A deck.</extracomment>
        <translation>حَيَوَانَاتٌ</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>A deck.</extracomment>
        <translation>أَطْعِمَةٌ</translation>
    </message>
    <message>
        <source>Feelings</source>
        <extracomment>A deck of faces: happy, sad and so on.</extracomment>
        <translation>مَشَاعِرُ</translation>
    </message>
    <message>
        <source>Counting</source>
        <extracomment>A deck in which a numeral pairs with that many things.</extracomment>
        <translation>الْعَدُّ</translation>
    </message>
    <message>
        <source>Everyday things</source>
        <extracomment>The deck with an apple, a duck, a house and so on.</extracomment>
        <translation>أَشْيَاءُ مِنْ حَوْلِنَا</translation>
    </message>
    <message>
        <source>Our pictures</source>
        <extracomment>The name of a family&apos;s own deck, until they give it one.</extracomment>
        <translation>صُوَرُنَا</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>First pairs</source>
        <extracomment>The name of an example.</extracomment>
        <translation>التَّطَابُقَاتُ الْأُولَى</translation>
    </message>
    <message>
        <source>You are dealt thirteen cards. Can you spot the pairs?</source>
        <extracomment>Opens an example.</extracomment>
        <translation>مَعَك ثَلَاثَ عَشْرَةَ وَرَقَةً. أَيْنَ الْأَوْرَاقُ الْمُتَشَابِهَةُ؟</translation>
    </message>
    <message>
        <source>You had three nines. Two of them make a pair, and one stays in your hand.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>كَانَ مَعَك ثَلَاثُ تِسْعَاتٍ. اِثْنَتَانِ مِنْهَا تَنْزِلَانِ مَعًا، وَوَاحِدَةٌ تَبْقَى فِي يَدِك.</translation>
    </message>
    <message>
        <source>A pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>تَطَابُقٌ</translation>
    </message>
    <message>
        <source>{rose} sits on your left, and holds out six cards. You pick the third one.</source>
        <extracomment>Opens an example. {rose}, {walt} and {june} are the names of the fox, bear and cat.</extracomment>
        <translation>{rose} عَلَى يَسَارِك، وَتَمُدُّ سِتَّ أَوْرَاقٍ. نَخْتَارُ الثَّالِثَةَ.</translation>
    </message>
    <message>
        <source>You had five cards, and now you have four. Every pair brings you closer to being safe.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>كَانَ مَعَك خَمْسُ أَوْرَاقٍ، وَالْآنَ مَعَك أَرْبَعٌ. كُلُّ تَطَابُقٍ يُقَرِّبُك مِنَ الْأَمَانِ.</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>لَا تَطَابُقَ</translation>
    </message>
    <message>
        <source>You take a card from {rose}. Then {june}, on your right, takes one from you.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>دَوْرُك فِي سَحْبِ وَرَقَةٍ مِنْ {rose}. ثُمَّ تَسْحَبُ {june}، وَهِيَ عَلَى يَمِينِك، وَرَقَةً مِنْك.</translation>
    </message>
    <message>
        <source>{june} made no pair, so {june} keeps that queen. If two queens had gone down, the third would be {maid:the}.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>لَمْ تَجِدْ {june} وَرَقَةً مُشَابِهَةً، فَبَقِيَتْ مَعَهَا وَرَقَةُ الْبِنْتِ. لَوْ نَزَلَتْ وَرَقَتَا بِنْتٍ مِنْ قَبْلُ، لَكَانَتِ الثَّالِثَةُ هِيَ {maid:acc}.</translation>
    </message>
    <message>
        <source>If {walt} had gone first, {walt} might have picked your queen instead.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>لَوْ لَعِبَ {walt} قَبْلَك، لَرُبَّمَا سَحَبَ مِنْك وَرَقَةَ الْبِنْتِ.</translation>
    </message>
    <message>
        <source>Skipping</source>
        <extracomment>The name of an example: passing over a player who is out.</extracomment>
        <translation>التَّخَطِّي</translation>
    </message>
    <message>
        <source>{rose} has no cards, and is safe. So you take from {walt} instead.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>لَا أَوْرَاقَ مَعَ {rose}، فَهِيَ فِي أَمَانٍ. لِذَلِكَ نَسْحَبُ مِنْ {walt}.</translation>
    </message>
    <message>
        <source>Everyone skips {rose}, and it is your turn again.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>يَتَخَطَّى الْجَمِيعُ {rose}، وَيَعُودُ الدَّوْرُ إِلَيْك.</translation>
    </message>
    <message>
        <source>The last two</source>
        <extracomment>The name of an example: only two players still have cards.</extracomment>
        <translation>آخِرُ لَاعِبَيْنِ</translation>
    </message>
    <message>
        <source>Only you and {walt} still have cards, and it is your turn.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>بَقِيَتِ الْأَوْرَاقُ مَعَك وَمَعَ {walt} فَقَطْ، وَالْآنَ دَوْرُك.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>The button that shows an example&apos;s next step.</extracomment>
        <translation>التَّالِي</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The button that shows an example&apos;s step before this one.</extracomment>
        <translation>السَّابِقُ</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The button that leaves an example.</extracomment>
        <translation>إِغْلَاقٌ</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Fox</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>ثَعْلَبٌ</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>دَبْدُوبٌ</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>قِطَّةٌ</translation>
    </message>
    <message>
        <source>Dog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>جَرْوٌ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>أَرْنَبٌ</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>طَائِرُ اللَّيْلِ</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>فِيلٌ</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>ضِفْدَعٌ</translation>
    </message>
    <message>
        <source>Computer players</source>
        <extracomment>How many animals the computer plays.</extracomment>
        <translation>لَاعِبُو الْحَاسُوبِ</translation>
    </message>
    <message>
        <source>Share one pair of headphones</source>
        <extracomment>A check box.</extracomment>
        <translation>سَمَّاعَاتٌ مُشْتَرَكَةٌ لِلْجَمِيعِ</translation>
    </message>
    <message>
        <source>Take turns with the headphones, to hear your own cards.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>نَتَنَاقَلُهَا فِي كُلِّ دَوْرٍ، لِيَسْمَعَ كُلُّ لَاعِبٍ أَوْرَاقَهُ.</translation>
    </message>
    <message>
        <source>Show everyone&apos;s cards</source>
        <extracomment>A check box.</extracomment>
        <translation>كَشْفُ أَوْرَاقِ الْجَمِيعِ</translation>
    </message>
    <message>
        <source>Everyone sees all the cards, for learning.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>الْجَمِيعُ يَرَوْنَ كُلَّ الْأَوْرَاقِ، لِلتَّعَلُّمِ.</translation>
    </message>
    <message>
        <source>The same as the game</source>
        <extracomment>A person&apos;s language, when they have none of their own.</extracomment>
        <translation>لُغَةُ اللُّعْبَةِ نَفْسُهَا</translation>
    </message>
    <message>
        <source>She</source>
        <extracomment>How a person is spoken of, in languages whose grammar needs it.</extracomment>
        <translation>هِيَ</translation>
    </message>
    <message>
        <source>He</source>
        <extracomment>How a person is spoken of.</extracomment>
        <translation>هُوَ</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>How a person is spoken of: neither as she nor as he.</extracomment>
        <translation>بِلَا تَحْدِيدٍ</translation>
    </message>
    <message>
        <source>Call this person</source>
        <extracomment>Before She, He or Neither.</extracomment>
        <translation>نَقُولُ عَنْ هَذَا الشَّخْصِ</translation>
    </message>
    <message>
        <source>Many languages change their words for this.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>تَتَغَيَّرُ الْكَلِمَاتُ بِحَسَبِ ذَلِكَ، مِثْلُ «أَنْتِ» وَ«أَنْتَ».</translation>
    </message>
    <message>
        <source>Animal</source>
        <extracomment>A person&apos;s picture at the table.</extracomment>
        <translation>الْحَيَوَانُ</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <extracomment>A button.</extracomment>
        <translation>إِضَافَةُ شَخْصٍ</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The box in which a person&apos;s name is typed, or a picture&apos;s.</extracomment>
        <translation>الِاسْمُ</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that removes a person, or a picture.</extracomment>
        <translation>حَذْفٌ</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>The button that ends a task.</extracomment>
        <translation>تَمَّ</translation>
    </message>
    <message>
        <source>That name is too long. Use {most} letters at most.</source>
        <extracomment>{most} is 20.</extracomment>
        <translation>هَذَا الِاسْمُ طَوِيلٌ جِدًّا. أَقْصَى عَدَدٍ لِلْحُرُوفِ {most}.</translation>
    </message>
    <message>
        <source>Someone else has that name. Choose a different one.</source>
        <extracomment>About a name that another person has.</extracomment>
        <translation>هَذَا اسْمُ شَخْصٍ آخَرَ. لِنَخْتَرْ غَيْرَهُ.</translation>
    </message>
    <message>
        <source>How to Say the Name</source>
        <extracomment>A button, and its screen: a person&apos;s name is typed as it is pronounced.</extracomment>
        <translation>نُطْقُ الِاسْمِ</translation>
    </message>
    <message>
        <source>Type {player} as it sounds, such as Shivawn for Siobhan. Only the voice uses it.</source>
        <extracomment>Above a box to type in. Choose a name that voices get wrong in your language.</extracomment>
        <translation>نَكْتُبُ اسْمَ {player} كَمَا يُنْطَقُ، بِالْحَرَكَاتِ، مِثْلَ «عُمَرْ» أَوْ «طَاهَا». هَذَا لِلصَّوْتِ فَقَطْ.</translation>
    </message>
    <message>
        <source>The name as it sounds</source>
        <extracomment>The box in which a name is typed as it is pronounced.</extracomment>
        <translation>الِاسْمُ كَمَا يُنْطَقُ</translation>
    </message>
</context>
<context>
    <name>Focus</name>
    <message>
        <source>empty</source>
        <extracomment>Said of a list or a text box with nothing in it.</extracomment>
        <translation>فَارِغٌ</translation>
    </message>
    <message>
        <source>not chosen</source>
        <extracomment>Said after the name of one choice among several.</extracomment>
        <translation>غَيْرُ مُخْتَارٍ</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Said after the name of the choice that is in force.</extracomment>
        <translation>مُخْتَارٌ</translation>
    </message>
    <message>
        <source>text box</source>
        <extracomment>Said after the name of a box in which you type.</extracomment>
        <translation>مُرَبَّعُ كِتَابَةٍ</translation>
    </message>
    <message>
        <source>button</source>
        <extracomment>Said after the name of a button.</extracomment>
        <translation>زِرٌّ</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>Said after the name of a check box that is ticked.</extracomment>
        <translation>مُفَعَّلٌ</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>Said after the name of a check box that is not ticked.</extracomment>
        <translation>غَيْرُ مُفَعَّلٍ</translation>
    </message>
    <message>
        <source>slider</source>
        <extracomment>Said after the name of a control that is moved left and right.</extracomment>
        <translation>شَرِيطُ تَمْرِيرٍ</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>Classic</source>
        <extracomment>The variant with a queen as the odd card.</extracomment>
        <translation>وَرَقَةُ الْبِنْتِ</translation>
    </message>
    <message>
        <source>One queen is taken out, so one queen is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>نُخْرِجُ وَرَقَةَ بِنْتٍ وَاحِدَةً، فَتَبْقَى وَرَقَةٌ بِلَا شَبِيهَةٍ.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>A variant.</extracomment>
        <translation>الصُّوَرُ</translation>
    </message>
    <message>
        <source>Match pictures. The Old Maid has a card of her own.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>نَجْمَعُ الصُّوَرَ الْمُتَشَابِهَةَ. وَلِلسَّيِّدَةِ مِشْمِشَةَ وَرَقَةٌ خَاصَّةٌ.</translation>
    </message>
    <message>
        <source>Color pairs</source>
        <extracomment>A variant.</extracomment>
        <translation>تَطَابُقُ الْأَلْوَانِ</translation>
    </message>
    <message>
        <source>A pair must also match in color. The queen of spades is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>يَجِبُ أَنْ تَتَشَابَهَ الْوَرَقَتَانِ فِي اللَّوْنِ أَيْضًا. وَتَبْقَى وَرَقَةُ بِنْتِ الْبَسْتُونِيِّ.</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>A variant.</extracomment>
        <translation>الْجُوكَرُ</translation>
    </message>
    <message>
        <source>All the queens stay in, and one joker is the odd card.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>تَبْقَى كُلُّ أَوْرَاقِ الْبِنْتِ، وَنُضِيفُ جُوكَرًا لَا شَبِيهَ لَهُ.</translation>
    </message>
    <message>
        <source>Old Boy</source>
        <extracomment>A variant.</extracomment>
        <translation>السَّيِّدُ سِمْسِمٌ</translation>
    </message>
    <message>
        <source>The jack of spades is the only jack, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>مِنْ أَوْرَاقِ الْوَلَدِ نُبْقِي الْبَسْتُونِيَّ فَقَطْ، فَيَظَلُّ بِلَا شَبِيهٍ.</translation>
    </message>
    <message>
        <source>Old King</source>
        <extracomment>A variant.</extracomment>
        <translation>الْمَلِكُ فُسْتُقٌ</translation>
    </message>
    <message>
        <source>The king of spades is the only king, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>مِنْ أَوْرَاقِ الْمَلِكِ نُبْقِي الْبَسْتُونِيَّ فَقَطْ، فَيَظَلُّ بِلَا شَبِيهٍ.</translation>
    </message>
    <message>
        <source>Hidden card</source>
        <extracomment>A variant.</extracomment>
        <translation>الْوَرَقَةُ الْمَخْفِيَّةُ</translation>
    </message>
    <message>
        <source>One card is hidden, so nobody knows which will be left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>نُخْفِي وَرَقَةً، فَلَا يَعْرِفُ أَحَدٌ أَيُّ وَرَقَةٍ سَتَبْقَى.</translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of card</source>
        <extracomment>The length of the deck, in ranks or pictures: &quot;13 kinds of card&quot;.</extracomment>
        <translation>
            <numerusform>لَا أَنْوَاعَ</numerusform>
            <numerusform>نَوْعٌ وَاحِدٌ مِنَ الْأَوْرَاقِ</numerusform>
            <numerusform>نَوْعَانِ مِنَ الْأَوْرَاقِ</numerusform>
            <numerusform>%n أَنْوَاعٍ مِنَ الْأَوْرَاقِ</numerusform>
            <numerusform>%n نَوْعًا مِنَ الْأَوْرَاقِ</numerusform>
            <numerusform>%n نَوْعٍ مِنَ الْأَوْرَاقِ</numerusform>
        </translation>
    </message>
    <message>
        <source>You had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;.</extracomment>
        <translation>بَقِيَتْ آخِرُ وَرَقَةٍ مَعَك فِي الْمَرَّةِ الْمَاضِيَةِ.</translation>
    </message>
    <message>
        <source>{player} had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;: &quot;Walt had the Old Maid last time.&quot;</extracomment>
        <translation>بَقِيَتْ آخِرُ وَرَقَةٍ مَعَ {player} فِي الْمَرَّةِ الْمَاضِيَةِ.</translation>
    </message>
    <message>
        <source>Size of the deck</source>
        <extracomment>A game option.</extracomment>
        <translation>حَجْمُ مَجْمُوعَةِ الْأَوْرَاقِ</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <extracomment>A game option: which variant.</extracomment>
        <translation>نَوْعُ اللُّعْبَةِ</translation>
    </message>
    <message>
        <source>How tricky the animals are</source>
        <extracomment>A game option: Easy, Normal or Hard.</extracomment>
        <translation>مُسْتَوَى ذَكَاءِ الْحَيَوَانَاتِ</translation>
    </message>
    <message>
        <source>Who you take a card from</source>
        <extracomment>A game option.</extracomment>
        <translation>مِمَّنْ نَسْحَبُ الْوَرَقَةَ</translation>
    </message>
    <message>
        <source>The loser deals next</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>الْخَاسِرُ يُوَزِّعُ فِي الْمَرَّةِ التَّالِيَةِ</translation>
    </message>
    <message>
        <source>Only in Little Ones</source>
        <extracomment>When an option is on.</extracomment>
        <translation>فِي لُعْبَةِ الصِّغَارِ فَقَطْ</translation>
    </message>
    <message>
        <source>In every game</source>
        <extracomment>When an option is on.</extracomment>
        <translation>فِي كُلِّ لُعْبَةٍ</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>When an option is on.</extracomment>
        <translation>لَا، أَبَدًا</translation>
    </message>
    <message>
        <source>Whoever ends with the Old Maid wins</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>يَفُوزُ مَنْ تَبْقَى مَعَهُ وَرَقَةُ السَّيِّدَةِ مِشْمِشَةَ</translation>
    </message>
    <message>
        <source>The others are still safe, so nobody loses.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>الْبَاقُونَ فِي أَمَانٍ أَيْضًا، فَلَا يَخْسَرُ أَحَدٌ.</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A level.</extracomment>
        <translation>سَهْلٌ</translation>
    </message>
    <message>
        <source>The animals never mix their cards, so you can follow the Old Maid.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>لَا تَخْلِطُ الْحَيَوَانَاتُ أَوْرَاقَهَا، فَيُمْكِنُ تَتَبُّعُ السَّيِّدَةِ مِشْمِشَةَ.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A level.</extracomment>
        <translation>عَادِيٌّ</translation>
    </message>
    <message>
        <source>The animals mix their cards every time.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>تَخْلِطُ الْحَيَوَانَاتُ أَوْرَاقَهَا كُلَّ مَرَّةٍ.</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A level.</extracomment>
        <translation>صَعْبٌ</translation>
    </message>
    <message>
        <source>The animals slide the Old Maid to the place that you pick most.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>تَنْقُلُ الْحَيَوَانَاتُ وَرَقَةَ السَّيِّدَةِ مِشْمِشَةَ إِلَى الْمَكَانِ الَّذِي نَسْحَبُ مِنْهُ كَثِيرًا.</translation>
    </message>
    <message>
        <source>Take from the left</source>
        <extracomment>A direction.</extracomment>
        <translation>السَّحْبُ مِنَ الْيَسَارِ</translation>
    </message>
    <message>
        <source>Then the player on your right takes from you.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>ثُمَّ يَسْحَبُ مِنْك مَنْ عَلَى يَمِينِك.</translation>
    </message>
    <message>
        <source>Take from the right</source>
        <extracomment>A direction.</extracomment>
        <translation>السَّحْبُ مِنَ الْيَمِينِ</translation>
    </message>
    <message>
        <source>Then you hold out your cards to the player on your left.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>ثُمَّ يَسْحَبُ مِنْك مَنْ عَلَى يَسَارِك.</translation>
    </message>
    <message>
        <source>Find your own pairs</source>
        <extracomment>A game option.</extracomment>
        <translation>نَجِدُ الْأَوْرَاقَ الْمُتَشَابِهَةَ بِأَنْفُسِنَا</translation>
    </message>
    <message>
        <source>After each draw, you look for a pair in your own hand.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>بَعْدَ كُلِّ سَحْبَةٍ، نَبْحَثُ فِي أَوْرَاقِنَا عَنْ وَرَقَةٍ مُشَابِهَةٍ.</translation>
    </message>
    <message>
        <source>Giggles give the Old Maid away</source>
        <extracomment>A game option.</extracomment>
        <translation>تَضْحَكُ الْحَيَوَانَاتُ عِنْدَ وَرَقَةِ السَّيِّدَةِ مِشْمِشَةَ</translation>
    </message>
    <message>
        <source>An animal may giggle when you point at her card.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>نُشِيرُ إِلَى أَوْرَاقِهَا، وَقَدْ تَكْشِفُ الضَّحْكَةُ مَكَانَ الْوَرَقَةِ.</translation>
    </message>
    <message>
        <source>Pictures on the cards</source>
        <extracomment>Animals, food, the family&apos;s own photos and so on.</extracomment>
        <translation>صُوَرُ الْأَوْرَاقِ</translation>
    </message>
    <message>
        <source>Also name the cards in</source>
        <extracomment>A game option, for someone who is learning a language.</extracomment>
        <translation>لُغَةٌ ثَانِيَةٌ لِأَسْمَاءِ الْأَوْرَاقِ</translation>
    </message>
    <message>
        <source>Each card is named again, in a language that you are learning.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>يُقَالُ اسْمُ كُلِّ وَرَقَةٍ مَرَّةً أُخْرَى، بِلُغَةٍ نَتَعَلَّمُهَا.</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>{count:Plain} times {other}?</source>
        <extracomment>One of the child lock&apos;s two questions: &quot;Three times seven?&quot;</extracomment>
        <translation>{count} ضَرْبُ {other:gen}؟</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>The button that answers the child lock&apos;s question.</extracomment>
        <translation>فَتْحُ الْقُفْلِ</translation>
    </message>
    <message>
        <source>Enter both answers, one after the other.</source>
        <extracomment>Before the child lock&apos;s two questions.</extracomment>
        <translation>نَكْتُبُ الْجَوَابَيْنِ، وَاحِدًا بَعْدَ الْآخَرِ.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <extracomment>The child lock&apos;s screen, and a button that leads to it.</extracomment>
        <translation>لِلْكِبَارِ</translation>
    </message>
</context>
<context>
    <name>Hat</name>
    <message>
        <source>A golden crown!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>تَاجٌ ذَهَبِيٌّ!</translation>
    </message>
    <message>
        <source>A party hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>قُبَّعَةُ حَفْلَةٍ!</translation>
    </message>
    <message>
        <source>A pirate hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>قُبَّعَةُ قُرْصَانٍ!</translation>
    </message>
    <message>
        <source>A ring of flowers!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>طَوْقٌ مِنَ الْأَزْهَارِ!</translation>
    </message>
    <message>
        <source>A wizard&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>قُبَّعَةُ سَاحِرٍ!</translation>
    </message>
    <message>
        <source>A chef&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>قُبَّعَةُ طَبَّاخٍ!</translation>
    </message>
    <message>
        <source>A cowboy hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>قُبَّعَةُ رَاعِي بَقَرٍ!</translation>
    </message>
    <message>
        <source>A cap with a propeller!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>قُبَّعَةٌ بِمِرْوَحَةٍ!</translation>
    </message>
    <message>
        <source>No hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>بِلَا قُبَّعَةٍ!</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>You have one of the three queens, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>مَعَ{you:كِ/كَ/ك} وَاحِدَةٌ مِنْ أَوْرَاقِ الْبِنْتِ الثَّلَاثِ، وَأَيُّ وَاحِدَةٍ مِنْهَا قَدْ تَكُونُ {maid:acc}.</translation>
    </message>
    <message>
        <source>Three queens are left, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>بَقِيَتْ ثَلَاثٌ مِنْ أَوْرَاقِ الْبِنْتِ، وَأَيُّ وَاحِدَةٍ مِنْهَا قَدْ تَكُونُ {maid:acc}.</translation>
    </message>
    <message>
        <source>You don&apos;t have {maid:the}, so {players} must have {maid:her/him}.</source>
        <extracomment>&quot;You don&apos;t have the Old Maid, so Rose must have her.&quot;</extracomment>
        <translation>{maid} {maid:لَيْسَتْ/لَيْسَ} مَعَ{you:كِ/كَ/ك}، فَلَا بُدَّ أَنَّ{maid:هَا/هُ} مَعَ {players}.</translation>
    </message>
    <message>
        <source>{players} took {maid:the} from you, and still has {maid:her/him}.</source>
        <extracomment>&quot;June took the Old Maid from you, and still has her.&quot;</extracomment>
        <translation>سَحَبَ{players:تْ//} {players} مِنْ{you:كِ/كَ/ك} وَرَقَةَ {maid:of}، وَمَا زَالَتْ مَعَ{players:هَا/هُ/هُ}.</translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} each have a queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt each have a queen.&quot;</extracomment>
        <translation>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ مَعَ {players} وَرَقَةَ بِنْتٍ.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ مَعَ {players} وَرَقَةَ بِنْتٍ.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ مَعَ كُلٍّ مِنْ {players} وَرَقَةَ بِنْتٍ.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ مَعَ كُلٍّ مِنْ {players} وَرَقَةَ بِنْتٍ.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ مَعَ كُلٍّ مِنْ {players} وَرَقَةَ بِنْتٍ.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ مَعَ كُلٍّ مِنْ {players} وَرَقَةَ بِنْتٍ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} have no queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt have no queen.&quot;</extracomment>
        <translation>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ وَرَقَةَ الْبِنْتِ لَيْسَتْ مَعَ {players}.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ وَرَقَةَ الْبِنْتِ لَيْسَتْ مَعَ {players}.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ وَرَقَةَ الْبِنْتِ لَيْسَتْ مَعَ {players}.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ وَرَقَةَ الْبِنْتِ لَيْسَتْ مَعَ {players}.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ وَرَقَةَ الْبِنْتِ لَيْسَتْ مَعَ {players}.</numerusform>
            <numerusform>تُخْبِرُنَا الْأَوْرَاقُ أَنَّ وَرَقَةَ الْبِنْتِ لَيْسَتْ مَعَ {players}.</numerusform>
        </translation>
    </message>
    <message>
        <source>We don&apos;t know yet who has {maid:the}.</source>
        <extracomment>A hint with nothing to tell.</extracomment>
        <translation>لَا نَعْرِفُ حَتَّى الْآنَ أَيْنَ وَرَقَةُ {maid:of}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {maid:the} is with you, or with {players}.</source>
        <extracomment>&quot;The pairs give a clue: the Old Maid is with you, or with Rose or Walt.&quot;</extracomment>
        <translation>نَعْرِفُ مِنَ الْأَوْرَاقِ الْمَكْشُوفَةِ أَنَّ وَرَقَةَ {maid:of} مَعَ{you:كِ/كَ/ك}، أَوْ مَعَ {players}.</translation>
    </message>
    <message>
        <source>We watched where {maid:the} went. {players} has {maid:her/him} now.</source>
        <extracomment>&quot;We watched where the Old Maid went. Walt or June has her now.&quot;</extracomment>
        <translation>تَابَعْنَا وَرَقَةَ {maid:of}. إِنَّهَا الْآنَ مَعَ {players}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {players} has {maid:the}.</source>
        <extracomment>&quot;The pairs give a clue: Walt or June has the Old Maid.&quot;</extracomment>
        <translation>نَعْرِفُ مِنَ الْأَوْرَاقِ الْمَكْشُوفَةِ أَنَّ وَرَقَةَ {maid:of} مَعَ {players}.</translation>
    </message>
    <message>
        <source>The pairs give a clue: one of your cards is {maid:the}.</source>
        <extracomment>A hint in the game with a hidden card.</extracomment>
        <translation>نَعْرِفُ مِنَ الْأَوْرَاقِ الْمَكْشُوفَةِ أَنَّ إِحْدَى أَوْرَاقِ{you:كِ/كَ/ك} هِيَ {maid}.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself.</source>
        <extracomment>A hint in the picture deck.</extracomment>
        <translation>{maid} مَعَ{you:كِ/كَ/ك} أَنْ{you:تِ/تَ/ت}.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself: it&apos;s {card:your}.</source>
        <extracomment>&quot;You have the Old Maid yourself: it&apos;s your queen of hearts.&quot;</extracomment>
        <translation>{maid} مَعَ{you:كِ/كَ/ك} أَنْ{you:تِ/تَ/ت}: {card}.</translation>
    </message>
    <message>
        <source>If you pick another queen, you can put yours down.</source>
        <extracomment>A hint for someone who holds one of three queens.</extracomment>
        <translation>إِذَا سَحَبْ{you:تِ/تَ/ت} وَرَقَةَ بِنْتٍ أُخْرَى، نَزَلَتِ الْوَرَقَتَانِ مَعًا.</translation>
    </message>
    <message>
        <source>You can pick any of {giver}&apos;s cards.</source>
        <extracomment>A hint: the Old Maid is not among the cards that are held out.</extracomment>
        <translation>يُمْكِنُ{you:كِ/كَ/ك} سَحْبُ أَيِّ وَرَقَةٍ مِنْ {giver} بِلَا قَلَقٍ.</translation>
    </message>
    <message numerus="yes">
        <source>Stay away from cards {places}.</source>
        <extracomment>&quot;Stay away from cards two and three.&quot;</extracomment>
        <translation>
            <numerusform>لِنَبْتَعِدْ عَنِ الْوَرَقَةِ {places:nthgen}.</numerusform>
            <numerusform>لِنَبْتَعِدْ عَنِ الْوَرَقَةِ {places:nthgen}.</numerusform>
            <numerusform>لِنَبْتَعِدْ عَنِ الْوَرَقَتَيْنِ {places:nthgen}.</numerusform>
            <numerusform>لِنَبْتَعِدْ عَنِ الْأَوْرَاقِ {places:nthgen}.</numerusform>
            <numerusform>لِنَبْتَعِدْ عَنِ الْأَوْرَاقِ {places:nthgen}.</numerusform>
            <numerusform>لِنَبْتَعِدْ عَنِ الْأَوْرَاقِ {places:nthgen}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cards {places} are good ones to pick.</source>
        <extracomment>&quot;Cards one and four are good ones to pick.&quot;</extracomment>
        <translation>
            <numerusform>الْوَرَقَةُ {places:nth} اخْتِيَارٌ جَيِّدٌ.</numerusform>
            <numerusform>الْوَرَقَةُ {places:nth} اخْتِيَارٌ جَيِّدٌ.</numerusform>
            <numerusform>الْوَرَقَتَانِ {places:nth} اخْتِيَارٌ جَيِّدٌ.</numerusform>
            <numerusform>الْأَوْرَاقُ {places:nth} اخْتِيَارٌ جَيِّدٌ.</numerusform>
            <numerusform>الْأَوْرَاقُ {places:nth} اخْتِيَارٌ جَيِّدٌ.</numerusform>
            <numerusform>الْأَوْرَاقُ {places:nth} اخْتِيَارٌ جَيِّدٌ.</numerusform>
        </translation>
    </message>
    <message>
        <source>A giggle may be a trick.</source>
        <extracomment>On Hard, where the animals giggle.</extracomment>
        <translation>قَدْ تَكُونُ الضَّحْكَةُ خُدْعَةً.</translation>
    </message>
    <message>
        <source>Point at each card. If {giver} giggles, don&apos;t take that one.</source>
        <extracomment>On Easy, where the animals giggle.</extracomment>
        <translation>نُشِيرُ إِلَى كُلِّ وَرَقَةٍ، وَنَتْرُكُ الَّتِي {giver:تَ/يَ/يَ}ضْحَكُ عِنْدَهَا {giver}.</translation>
    </message>
    <message>
        <source>Pick any card. It&apos;s all luck!</source>
        <extracomment>A hint with nothing to tell about the cards that are held out.</extracomment>
        <translation>لِنَخْتَرْ أَيَّ وَرَقَةٍ. الْأَمْرُ كُلُّهُ حَظٌّ!</translation>
    </message>
    <message>
        <source>Watch out: {giver} likes to slide {maid:her/him} to the place that you pick most.</source>
        <extracomment>On Hard: &quot;Watch out: Rose likes to slide her to the place that you pick most.&quot;</extracomment>
        <translation>لِنَنْتَبِهْ: {giver} {giver:تُ/يُ/يُ}حِبُّ نَقْلَ وَرَقَةِ {maid:of} إِلَى الْمَكَانِ الَّذِي نَسْحَبُ مِنْهُ كَثِيرًا.</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>A card game with large cards that speaks every move.</source>
        <extracomment>On the installer&apos;s first page, under the name of the game.</extracomment>
        <translation>لُعْبَةُ وَرَقٍ بِأَوْرَاقٍ كَبِيرَةٍ، تَحْكِي بِصَوْتِهَا كُلَّ مَا يَحْدُثُ.</translation>
    </message>
    <message>
        <source>The game is open. Close it, and then try again.</source>
        <extracomment>Shown by the installer, above the buttons Retry and Cancel.</extracomment>
        <translation>اللُّعْبَةُ مَفْتُوحَةٌ. يُرْجَى إِغْلَاقُهَا، ثُمَّ الْمُحَاوَلَةُ مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>This game needs 64-bit Windows 10 or newer.</source>
        <extracomment>Shown by the installer.</extracomment>
        <translation>تَحْتَاجُ هَذِهِ اللُّعْبَةُ إِلَى Windows 10 أَوْ أَحْدَثَ، بِنُسْخَةِ 64 بِتْ.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Arrows, Home, End or a digit: move along the cards</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>الْأَسْهُمُ أَوْ Home أَوْ End أَوْ رَقْمٌ: التَّنَقُّلُ بَيْنَ الْأَوْرَاقِ</translation>
    </message>
    <message>
        <source>Enter or Space: take this card, or go on</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>مِفْتَاحُ Enter أَوِ الْمَسَافَةِ: سَحْبُ الْوَرَقَةِ، أَوِ الْمُتَابَعَةُ</translation>
    </message>
    <message>
        <source>Tab: move to your cards, the buttons and the players</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>مِفْتَاحُ Tab: الِانْتِقَالُ إِلَى أَوْرَاقِك وَالْأَزْرَارِ وَاللَّاعِبِينَ</translation>
    </message>
    <message>
        <source>Escape: stop talking and pause, or go back</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>مِفْتَاحُ Esc: إِسْكَاتُ الصَّوْتِ وَالتَّوَقُّفُ، أَوِ الرُّجُوعُ</translation>
    </message>
    <message>
        <source>Ctrl by itself: skip what the voice is saying</source>
        <extracomment>In the list of keys. Keep &quot;Ctrl&quot; as your keyboards have it.</extracomment>
        <translation>مِفْتَاحُ التَّحَكُّمِ وَحْدَهُ: تَخَطِّي مَا يَقُولُهُ الصَّوْتُ</translation>
    </message>
    <message>
        <source>Comma</source>
        <extracomment>The name of a key.</extracomment>
        <translation>فَاصِلَةٌ</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a key.</extracomment>
        <translation>نُقْطَةٌ</translation>
    </message>
    <message>
        <source>Plus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>زَائِدٌ</translation>
    </message>
    <message>
        <source>Minus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>نَاقِصٌ</translation>
    </message>
    <message>
        <source>{key}: {command}</source>
        <extracomment>In the list of keys: &quot;P: Pick for Me&quot;.</extracomment>
        <translation>‏{key}: {command}</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>What a key does.</extracomment>
        <translation>إِلَى الْيَسَارِ</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>What a key does.</extracomment>
        <translation>إِلَى الْيَمِينِ</translation>
    </message>
    <message>
        <source>Change the Keys</source>
        <extracomment>A button in the settings, and the heading of its screen.</extracomment>
        <translation>تَغْيِيرُ الْمَفَاتِيحِ</translation>
    </message>
    <message>
        <source>The Usual Keys</source>
        <extracomment>A button that undoes every change of keys.</extracomment>
        <translation>الْمَفَاتِيحُ الْمُعْتَادَةُ</translation>
    </message>
    <message>
        <source>Press the key that you want for this.</source>
        <extracomment>Under the name of a command whose key is being changed.</extracomment>
        <translation>نَضْغَطُ الْمِفْتَاحَ الَّذِي نُرِيدُهُ لِهَذَا الْأَمْرِ.</translation>
    </message>
    <message>
        <source>The game needs that key. Press another, or Escape.</source>
        <extracomment>When an arrow, Enter, Tab or a digit is pressed as a new key.</extracomment>
        <translation>اللُّعْبَةُ تَحْتَاجُ هَذَا الْمِفْتَاحَ. نَضْغَطُ غَيْرَهُ، أَوْ Esc.</translation>
    </message>
</context>
<context>
    <name>NaturalVoice</name>
    <message>
        <source>public domain</source>
        <extracomment>A license: free for anyone to use.</extracomment>
        <translation>مِلْكِيَّةٌ عَامَّةٌ</translation>
    </message>
    <message>
        <source>Download {name}</source>
        <extracomment>A button. {name} is like &quot;Kokoro&quot;.</extracomment>
        <translation>تَنْزِيلُ {name}</translation>
    </message>
    <message>
        <source>There is no natural voice for this language yet.</source>
        <extracomment>In place of the list of voices.</extracomment>
        <translation>لَا يُوجَدُ صَوْتٌ طَبِيعِيٌّ لِهَذِهِ اللُّغَةِ بَعْدُ.</translation>
    </message>
    <message>
        <source>Stopped. If you try again, a download goes on from where it was.</source>
        <extracomment>After Cancel.</extracomment>
        <translation>تَوَقَّفْنَا. إِذَا حَاوَلْنَا مِنْ جَدِيدٍ، يَسْتَمِرُّ التَّنْزِيلُ مِنْ حَيْثُ تَوَقَّفَ.</translation>
    </message>
    <message>
        <source>The new voice is ready.</source>
        <extracomment>After a voice has been added.</extracomment>
        <translation>الصَّوْتُ الْجَدِيدُ جَاهِزٌ.</translation>
    </message>
    <message>
        <source>The voices cannot be reached. Check the internet, and try again. You can still play.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>تَعَذَّرَ الْوُصُولُ إِلَى الْأَصْوَاتِ. نَتَأَكَّدُ مِنَ الْإِنْتَرْنِتْ وَنُحَاوِلُ مِنْ جَدِيدٍ. مَا زَالَ اللَّعِبُ مُمْكِنًا.</translation>
    </message>
    <message>
        <source>The download was damaged, so it was not kept. Please try again.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>وَصَلَ الْمِلَفُّ تَالِفًا، فَلَمْ نَحْفَظْهُ. لِنُحَاوِلْ مَرَّةً أُخْرَى.</translation>
    </message>
    <message>
        <source>Piper could not be installed. You can still play.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>تَعَذَّرَ تَثْبِيتُ Piper. مَا زَالَ اللَّعِبُ مُمْكِنًا.</translation>
    </message>
    <message>
        <source>Your natural voice is still here, but Piper, which speaks it, must be installed again. That happens when Python changes.</source>
        <extracomment>Piper and Python are programs&apos; names.</extracomment>
        <translation>الصَّوْتُ الطَّبِيعِيُّ مَا زَالَ هُنَا، لَكِنْ يَجِبُ إِعَادَةُ تَثْبِيتِ Piper الَّذِي يُشَغِّلُهُ. يَحْدُثُ هَذَا عِنْدَمَا يَتَغَيَّرُ Python.</translation>
    </message>
    <message>
        <source>A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>Follows a sentence about a voice. It names a button and a screen.</extracomment>
        <translation>يُمْكِنُ لِأَحَدِ الْكِبَارِ اخْتِيَارُ «إِضَافَةُ صَوْتٍ طَبِيعِيٍّ» فِي «الْكَلَامُ وَالْأَصْوَاتُ».</translation>
    </message>
    <message>
        <source>Install Piper</source>
        <extracomment>A button. Piper is a program&apos;s name.</extracomment>
        <translation>تَثْبِيتُ Piper</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that stops a download.</extracomment>
        <translation>إِلْغَاءٌ</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which cannot be installed on this computer.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>تَحْتَاجُ الْأَصْوَاتُ الطَّبِيعِيَّةُ إِلَى Piper، وَلَا يُمْكِنُ تَثْبِيتُهُ عَلَى هَذَا الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which does not work with so new a Python. It works with Python {version}.</source>
        <extracomment>Piper and Python are programs&apos; names. {version} is like &quot;3.14&quot;.</extracomment>
        <translation>تَحْتَاجُ الْأَصْوَاتُ الطَّبِيعِيَّةُ إِلَى Piper، وَهُوَ لَا يَعْمَلُ مَعَ هَذَا الْإِصْدَارِ الْحَدِيثِ مِنْ Python. إِنَّهُ يَعْمَلُ مَعَ Python {version}.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}.</source>
        <extracomment>A notice, where no better voice can be had. {language} is like &quot;Français&quot;.</extracomment>
        <translation>يَصْعُبُ فَهْمُ صَوْتِ هَذَا الْحَاسُوبِ بِهَذِهِ اللُّغَةِ: {language}.</translation>
    </message>
    <message>
        <source>{size} MB from the internet.</source>
        <extracomment>Under the Install Piper button.</extracomment>
        <translation>{size} مِيغَابَايْتْ مِنَ الْإِنْتَرْنِتْ.</translation>
    </message>
    <message>
        <source>free to use, with credit to its makers</source>
        <extracomment>A voice&apos;s license.</extracomment>
        <translation>اسْتِخْدَامٌ حُرٌّ مَعَ ذِكْرِ صَانِعِيهِ</translation>
    </message>
    <message>
        <source>its makers&apos; own terms</source>
        <extracomment>A voice&apos;s license, when it is none of the usual ones.</extracomment>
        <translation>شُرُوطٌ خَاصَّةٌ بِصَانِعِيهِ</translation>
    </message>
    <message>
        <source>not for commercial use</source>
        <extracomment>A voice&apos;s license.</extracomment>
        <translation>لِلِاسْتِخْدَامِ غَيْرِ التِّجَارِيِّ فَقَطْ</translation>
    </message>
    <message>
        <source>{size} MB from the internet. License: {license}.</source>
        <extracomment>About a voice: &quot;64 MB from the internet. License: public domain.&quot;</extracomment>
        <translation>{size} مِيغَابَايْتْ مِنَ الْإِنْتَرْنِتْ. الرُّخْصَةُ: {license}.</translation>
    </message>
    <message>
        <source>not stated</source>
        <extracomment>In place of a license, where the voice&apos;s makers name none.</extracomment>
        <translation>غَيْرُ مَذْكُورَةٍ</translation>
    </message>
    <message>
        <source>A natural voice sounds like a person, and is easier to follow.</source>
        <extracomment>Above the voices that can be downloaded.</extracomment>
        <translation>الصَّوْتُ الطَّبِيعِيُّ يُشْبِهُ صَوْتَ الْإِنْسَانِ، وَفَهْمُهُ أَسْهَلُ.</translation>
    </message>
    <message>
        <source>You have a natural voice already. You can add another.</source>
        <extracomment>Above any other voices that can be downloaded.</extracomment>
        <translation>لَدَيْنَا صَوْتٌ طَبِيعِيٌّ بِالْفِعْلِ. يُمْكِنُ إِضَافَةُ صَوْتٍ آخَرَ.</translation>
    </message>
    <message>
        <source>This natural voice is too slow for this computer.</source>
        <extracomment>A notice. A sentence about where to add another voice follows.</extracomment>
        <translation>هَذَا الصَّوْتُ الطَّبِيعِيُّ بَطِيءٌ جِدًّا عَلَى هَذَا الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <extracomment>A button that turns down a download.</extracomment>
        <translation>لَيْسَ الْآنَ</translation>
    </message>
    <message>
        <source>Downloading {name}: {percent}%. You can play meanwhile.</source>
        <extracomment>&quot;Downloading Kokoro: 25%. You can play meanwhile.&quot;</extracomment>
        <translation>يَجْرِي تَنْزِيلُ {name}: {percent}٪. يُمْكِنُ اللَّعِبُ فِي هَذِهِ الْأَثْنَاءِ.</translation>
    </message>
    <message>
        <source>Installing Piper, which speaks the voice. You can play meanwhile.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>يَجْرِي تَثْبِيتُ Piper الَّذِي يُشَغِّلُ الصَّوْتَ. يُمْكِنُ اللَّعِبُ فِي هَذِهِ الْأَثْنَاءِ.</translation>
    </message>
    <message>
        <source>That is not a Piper voice. Choose an .onnx file that has its .onnx.json file beside it.</source>
        <extracomment>Leave the two file endings as they are.</extracomment>
        <translation>هَذَا لَيْسَ مِنْ أَصْوَاتِ Piper. يُرْجَى اخْتِيَارُ مِلَفِّ ‎.onnx بِجَانِبِهِ مِلَفُّ ‎.onnx.json الْخَاصُّ بِهِ.</translation>
    </message>
    <message>
        <source>The voice could not be saved. The disk may be full.</source>
        <extracomment>After a voice could not be stored.</extracomment>
        <translation>تَعَذَّرَ حِفْظُ الصَّوْتِ. قَدْ يَكُونُ الْقُرْصُ مُمْتَلِئًا.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>No speaker or headphones were found, so the game shows its words instead.</source>
        <extracomment>A notice.</extracomment>
        <translation>لَا يُوجَدُ مُكَبِّرُ صَوْتٍ وَلَا سَمَّاعَاتٌ، لِذَلِكَ تَعْرِضُ اللُّعْبَةُ كَلَامَهَا مَكْتُوبًا.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so the game shows its words instead. You can add one in the computer&apos;s speech settings.</source>
        <extracomment>A notice. &quot;This language&quot; is the one that you are translating into.</extracomment>
        <translation>لَيْسَ فِي هَذَا الْحَاسُوبِ صَوْتٌ عَرَبِيٌّ، لِذَلِكَ تَعْرِضُ اللُّعْبَةُ كَلَامَهَا مَكْتُوبًا. يُمْكِنُ إِضَافَةُ صَوْتٍ مِنْ إِعْدَادَاتِ الْكَلَامِ فِي الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>This computer has no voice installed, so the game shows its words instead. On Linux, install espeak-ng.</source>
        <extracomment>A notice. espeak-ng is a program&apos;s name.</extracomment>
        <translation>لَيْسَ فِي هَذَا الْحَاسُوبِ أَيُّ صَوْتٍ، لِذَلِكَ تَعْرِضُ اللُّعْبَةُ كَلَامَهَا مَكْتُوبًا. عَلَى لِينُكْسْ، يُرْجَى تَثْبِيتُ espeak-ng.</translation>
    </message>
    <message>
        <source>The voice has stopped, so the game shows its words until it is back.</source>
        <extracomment>A notice.</extracomment>
        <translation>تَوَقَّفَ الصَّوْتُ، لِذَلِكَ تَعْرِضُ اللُّعْبَةُ كَلَامَهَا مَكْتُوبًا حَتَّى يَعُودَ.</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been kept as {file}, and you can play on.</source>
        <extracomment>A notice. {file} is like &quot;settings.damaged-1.json&quot;.</extracomment>
        <translation>تَلِفَ مِلَفٌّ مَحْفُوظٌ. اِحْتَفَظْنَا بِهِ بِاسْمِ {file}، وَيُمْكِنُ مُتَابَعَةُ اللَّعِبِ.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer version of the game, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>الْمِلَفُّ {file} مِنْ إِصْدَارٍ أَحْدَثَ لِلُّعْبَةِ، فَتَرَكْنَاهُ كَمَا هُوَ.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>تَعَذَّرَتْ قِرَاءَةُ الْمِلَفِّ {file}، فَتَرَكْنَاهُ كَمَا هُوَ.</translation>
    </message>
    <message>
        <source>Another program or computer has changed {file}. Nothing can be saved in it until the game is opened again.</source>
        <extracomment>A notice. {file} is like &quot;people.json&quot;.</extracomment>
        <translation>غَيَّرَ بَرْنَامَجٌ أَوْ حَاسُوبٌ آخَرُ الْمِلَفَّ {file}. لَا يُمْكِنُ الْحِفْظُ فِيهِ حَتَّى تُفْتَحَ اللُّعْبَةُ مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {file}. It may be full or read-only.</source>
        <extracomment>A notice. {file} is a folder&apos;s name.</extracomment>
        <translation>لَا يُمْكِنُ الْحِفْظُ فِي {file}. قَدْ يَكُونُ مُمْتَلِئًا أَوْ لِلْقِرَاءَةِ فَقَطْ.</translation>
    </message>
    <message>
        <source>The game was already open in another window, so this one cannot save anything.</source>
        <extracomment>A notice.</extracomment>
        <translation>كَانَتِ اللُّعْبَةُ مَفْتُوحَةً فِي نَافِذَةٍ أُخْرَى، فَلَا يُمْكِنُ حِفْظُ شَيْءٍ فِي هَذِهِ النَّافِذَةِ.</translation>
    </message>
    <message>
        <source>You can still play.</source>
        <extracomment>After a notice about a file.</extracomment>
        <translation>مَا زَالَ اللَّعِبُ مُمْكِنًا.</translation>
    </message>
    <message>
        <source>That change is not saved.</source>
        <extracomment>A notice, just after a grown-up has changed something. The cause follows.</extracomment>
        <translation>لَمْ يُحْفَظْ هَذَا التَّغْيِيرُ.</translation>
    </message>
    <message>
        <source>Make room on the disk, and the game will try again.</source>
        <extracomment>Follows &quot;It may be full or read-only.&quot;</extracomment>
        <translation>بَعْدَ تَوْفِيرِ مِسَاحَةٍ عَلَى الْقُرْصِ، سَتُحَاوِلُ اللُّعْبَةُ مَرَّةً أُخْرَى.</translation>
    </message>
    <message>
        <source>{player} has no headphones, so no secret card is said aloud.</source>
        <extracomment>A notice, about a blind player at a table with others.</extracomment>
        <translation>لَا سَمَّاعَاتِ مَعَ {player}، فَلَنْ تُقَالَ أَيُّ وَرَقَةٍ سِرِّيَّةٍ.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}. A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>A notice. {language} is like &quot;Français&quot;. It names a button and a screen.</extracomment>
        <translation>يَصْعُبُ فَهْمُ صَوْتِ هَذَا الْحَاسُوبِ بِهَذِهِ اللُّغَةِ: {language}. يُمْكِنُ لِأَحَدِ الْكِبَارِ اخْتِيَارُ «إِضَافَةُ صَوْتٍ طَبِيعِيٍّ» فِي «الْكَلَامُ وَالْأَصْوَاتُ».</translation>
    </message>
    <message>
        <source>A setting in {file} was not understood, so its usual value is used.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>فِي الْمِلَفِّ {file} إِعْدَادٌ غَيْرُ مَفْهُومٍ، فَاسْتَعْمَلْنَا قِيمَتَهُ الْمُعْتَادَةَ.</translation>
    </message>
    <message>
        <source>Oops, something went wrong, but your game is kept. You can play on, or close the game and open it again.</source>
        <extracomment>A notice after a fault in the program. A child may hear it, so keep it calm.</extracomment>
        <translation>عَفْوًا، حَدَثَ خَطَأٌ، لَكِنَّ اللُّعْبَةَ مَحْفُوظَةٌ. يُمْكِنُ مُتَابَعَةُ اللَّعِبِ، أَوْ إِغْلَاقُ اللُّعْبَةِ وَفَتْحُهَا مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>To play in that language, install a font for {language}, such as one of the Noto fonts.</source>
        <extracomment>A notice, shown in English since your language cannot be. {language} is like &quot;Thai&quot;.</extracomment>
        <translation>لِلَّعِبِ بِتِلْكَ اللُّغَةِ، يُرْجَى تَثْبِيتُ خَطٍّ لِلُغَةِ {language}، مِثْلِ أَحَدِ خُطُوطِ Noto.</translation>
    </message>
    <message>
        <source>Your screen reader speaks now. Press F2 for the game&apos;s voice.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>قَارِئُ الشَّاشَةِ يَتَكَلَّمُ الْآنَ. لِصَوْتِ اللُّعْبَةِ، نَضْغَطُ F2.</translation>
    </message>
    <message>
        <source>The game&apos;s voice speaks now. Press F2 for your screen reader.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>صَوْتُ اللُّعْبَةِ يَتَكَلَّمُ الْآنَ. لِقَارِئِ الشَّاشَةِ، نَضْغَطُ F2.</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>A setting and its value: &quot;Size of cards and words: 150%&quot;.</extracomment>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>&quot;150%&quot;</extracomment>
        <translation>{number}٪</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>The value of a setting that is not in use.</extracomment>
        <translation>غَيْرُ مُفَعَّلٍ</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <extracomment>A fraction: &quot;1.5 seconds&quot;.</extracomment>
        <translation>{number} ثَانِيَةٍ</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <extracomment>A whole number: &quot;2 seconds&quot;.</extracomment>
        <translation>
            <numerusform>%n ثَانِيَةٍ</numerusform>
            <numerusform>ثَانِيَةٌ وَاحِدَةٌ</numerusform>
            <numerusform>ثَانِيَتَانِ</numerusform>
            <numerusform>%n ثَوَانٍ</numerusform>
            <numerusform>%n ثَانِيَةً</numerusform>
            <numerusform>%n ثَانِيَةٍ</numerusform>
        </translation>
    </message>
    <message>
        <source>{number} words a minute</source>
        <extracomment>How fast the voice speaks: &quot;150 words a minute&quot;.</extracomment>
        <translation>{number} كَلِمَةٍ فِي الدَّقِيقَةِ</translation>
    </message>
    <message>
        <source>Voice: {language}</source>
        <extracomment>A setting. {language} is like &quot;Français&quot;.</extracomment>
        <translation>الصَّوْتُ: {language}</translation>
    </message>
    <message>
        <source>Full screen. Leaving it or changing settings takes a grown-up.</source>
        <extracomment>Explains the child lock.</extracomment>
        <translation>مِلْءُ الشَّاشَةِ. الْخُرُوجُ وَتَغْيِيرُ الْإِعْدَادَاتِ لِلْكِبَارِ فَقَطْ.</translation>
    </message>
    <message numerus="yes">
        <source>%n more games</source>
        <extracomment>How many more games may be played: &quot;3 more games&quot;.</extracomment>
        <translation>
            <numerusform>لَا أَلْعَابَ أُخْرَى</numerusform>
            <numerusform>لُعْبَةٌ وَاحِدَةٌ أُخْرَى</numerusform>
            <numerusform>لُعْبَتَانِ أُخْرَيَانِ</numerusform>
            <numerusform>%n أَلْعَابٍ أُخْرَى</numerusform>
            <numerusform>%n لُعْبَةً أُخْرَى</numerusform>
            <numerusform>%n لُعْبَةٍ أُخْرَى</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>A choice of how many more games may be played.</extracomment>
        <translation>بِلَا حَدٍّ</translation>
    </message>
    <message>
        <source>Games left today</source>
        <extracomment>A setting: how many more games a child may play.</extracomment>
        <translation>الْأَلْعَابُ الْبَاقِيَةُ الْيَوْمَ</translation>
    </message>
    <message>
        <source>Then the animals say goodbye. Tomorrow there is no limit.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>بَعْدَهَا تُوَدِّعُنَا الْحَيَوَانَاتُ. وَغَدًا لَا حَدَّ لِلَّعِبِ.</translation>
    </message>
    <message>
        <source>The usual voice</source>
        <extracomment>The voice that the game chooses by itself.</extracomment>
        <translation>الصَّوْتُ الْمُعْتَادُ</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>اللُّغَةُ</translation>
    </message>
    <message>
        <source>Size of cards and words</source>
        <extracomment>A setting.</extracomment>
        <translation>حَجْمُ الْأَوْرَاقِ وَالْكَلِمَاتِ</translation>
    </message>
    <message>
        <source>Child lock</source>
        <extracomment>A check box.</extracomment>
        <translation>قُفْلُ الْأَطْفَالِ</translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>A setting: the theme.</extracomment>
        <translation>الْأَلْوَانُ</translation>
    </message>
    <message>
        <source>My cards, at a table with others</source>
        <extracomment>A setting: who can see a person&apos;s cards.</extracomment>
        <translation>أَوْرَاقِي عِنْدَ اللَّعِبِ مَعَ آخَرِينَ</translation>
    </message>
    <message>
        <source>Spoken, and never shown</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>تُقَالُ وَلَا تُعْرَضُ</translation>
    </message>
    <message>
        <source>A color for each suit</source>
        <extracomment>A check box: spades, hearts, diamonds and clubs each get their own color.</extracomment>
        <translation>لَوْنٌ لِكُلِّ شَكْلٍ</translation>
    </message>
    <message>
        <source>Use the system&apos;s font</source>
        <extracomment>A check box.</extracomment>
        <translation>اِسْتِعْمَالُ خَطِّ النِّظَامِ</translation>
    </message>
    <message>
        <source>Short sentences, and the Little Ones screen.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>جُمَلٌ قَصِيرَةٌ، وَشَاشَةُ «لِلصِّغَارِ».</translation>
    </message>
    <message>
        <source>Brief, with short card names such as 7c.</source>
        <extracomment>Explains the choice before it. Write the seven of clubs as in the braille style.</extracomment>
        <translation>مُوجَزٌ، بِأَسْمَاءٍ قَصِيرَةٍ لِلْأَوْرَاقِ مِثْلَ 7س.</translation>
    </message>
    <message>
        <source>Not plugged in</source>
        <extracomment>Stands for chosen headphones that the computer cannot find just now.</extracomment>
        <translation>غَيْرُ مُوَصَّلَةٍ</translation>
    </message>
    <message>
        <source>My own headphones</source>
        <extracomment>A setting: which sound device a blind player has to themselves.</extracomment>
        <translation>سَمَّاعَاتِي الْخَاصَّةُ</translation>
    </message>
    <message>
        <source>At a table with others, your cards are said only here.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>عِنْدَ اللَّعِبِ مَعَ آخَرِينَ، تُقَالُ الْأَوْرَاقُ هُنَا فَقَطْ.</translation>
    </message>
    <message>
        <source>For a small child</source>
        <extracomment>How much the game says.</extracomment>
        <translation>لِطِفْلٍ صَغِيرٍ</translation>
    </message>
    <message>
        <source>How much the game says</source>
        <extracomment>A setting: how much the game says.</extracomment>
        <translation>مِقْدَارُ كَلَامِ اللُّعْبَةِ</translation>
    </message>
    <message>
        <source>Whole sentences</source>
        <extracomment>How much the game says.</extracomment>
        <translation>جُمَلٌ كَامِلَةٌ</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much the game says.</extracomment>
        <translation>مُخْتَصَرٌ</translation>
    </message>
    <message>
        <source>Braille</source>
        <extracomment>How much the game says: the shortest, for a braille display.</extracomment>
        <translation>بْرَايِل</translation>
    </message>
    <message>
        <source>As few words as possible, for practiced listeners.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>أَقَلُّ مَا يَكْفِي مِنَ الْكَلِمَاتِ، لِلْمُتَمَرِّسِينَ.</translation>
    </message>
    <message>
        <source>Say my cards in the room</source>
        <extracomment>A command and a check box, for a blind player at a table with others.</extracomment>
        <translation>قَوْلُ أَوْرَاقِي أَمَامَ الْجَمِيعِ</translation>
    </message>
    <message>
        <source>Only with no headphones. Everyone will hear them.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>عِنْدَ غِيَابِ السَّمَّاعَاتِ فَقَطْ. سَيَسْمَعُهَا الْجَمِيعُ.</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <extracomment>A check box: mono sound, in place of stereo.</extracomment>
        <translation>الصَّوْتُ نَفْسُهُ فِي الْأُذُنَيْنِ</translation>
    </message>
    <message>
        <source>Who speaks</source>
        <extracomment>A setting.</extracomment>
        <translation>مَنْ يَتَكَلَّمُ</translation>
    </message>
    <message>
        <source>Music in Little Ones</source>
        <extracomment>A check box. Little Ones is the game for the youngest children.</extracomment>
        <translation>الْمُوسِيقَى فِي لُعْبَةِ الصِّغَارِ</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>A choice that leaves it to the game.</extracomment>
        <translation>تِلْقَائِيٌّ</translation>
    </message>
    <message>
        <source>A screen reader if one is running, and otherwise the game.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>قَارِئُ الشَّاشَةِ إِنْ كَانَ يَعْمَلُ، وَإِلَّا فَاللُّعْبَةُ.</translation>
    </message>
    <message>
        <source>The game&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>صَوْتُ اللُّعْبَةِ</translation>
    </message>
    <message>
        <source>My screen reader</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>قَارِئُ الشَّاشَةِ</translation>
    </message>
    <message>
        <source>Nobody: words on the screen only</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>لَا أَحَدَ: كَلِمَاتٌ عَلَى الشَّاشَةِ فَقَطْ</translation>
    </message>
    <message>
        <source>Hidden until the others look away</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>مَخْفِيَّةٌ حَتَّى يُبْعِدَ الْآخَرُونَ نَظَرَهُمْ</translation>
    </message>
    <message>
        <source>Shown to everyone on my turn</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>ظَاهِرَةٌ لِلْجَمِيعِ فِي دَوْرِي</translation>
    </message>
    <message>
        <source>Animate cards and animals</source>
        <extracomment>A check box: animation.</extracomment>
        <translation>تَحْرِيكُ الْأَوْرَاقِ وَالْحَيَوَانَاتِ</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>سُرْعَةُ الْكَلَامِ</translation>
    </message>
    <message>
        <source>Remind me when it is my turn</source>
        <extracomment>A check box: the game says a kind word if you have not moved for a while.</extracomment>
        <translation>تَذْكِيرِي حِينَ يَأْتِي دَوْرِي</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>مُسْتَوَى صَوْتِ الْكَلَامِ</translation>
    </message>
    <message>
        <source>Volume of the sounds</source>
        <extracomment>A setting: the short chimes for a pair, your turn and so on.</extracomment>
        <translation>مُسْتَوَى صَوْتِ النَّغَمَاتِ</translation>
    </message>
    <message>
        <source>Say the names of buttons</source>
        <extracomment>A check box: the game&apos;s voice names each button and card that you move to.</extracomment>
        <translation>نُطْقُ أَسْمَاءِ الْأَزْرَارِ</translation>
    </message>
    <message>
        <source>Pace of the game</source>
        <extracomment>A setting: how quickly one move follows another.</extracomment>
        <translation>سُرْعَةُ اللُّعْبَةِ</translation>
    </message>
    <message>
        <source>Step by step</source>
        <extracomment>A pace.</extracomment>
        <translation>خُطْوَةً خُطْوَةً</translation>
    </message>
    <message>
        <source>The game waits for you after each move.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>تَنْتَظِرُك اللُّعْبَةُ بَعْدَ كُلِّ حَرَكَةٍ.</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A pace.</extracomment>
        <translation>بَطِيئَةٌ</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>pace</comment>
        <extracomment>A pace.</extracomment>
        <translation>عَادِيَّةٌ</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A pace.</extracomment>
        <translation>سَرِيعَةٌ</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>A pace.</extracomment>
        <translation>فَوْرِيَّةٌ</translation>
    </message>
    <message>
        <source>Straight on to your next turn.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>إِلَى دَوْرِك مُبَاشَرَةً.</translation>
    </message>
    <message>
        <source>The highlight moves by itself, and a press chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>يَتَحَرَّكُ الْإِطَارُ وَحْدَهُ، وَالضَّغْطَةُ تَخْتَارُ.</translation>
    </message>
    <message>
        <source>One moves the highlight, and the other chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>زِرٌّ يُحَرِّكُ الْإِطَارَ، وَالْآخَرُ يَخْتَارُ.</translation>
    </message>
    <message>
        <source>The highlight stands still, and any press takes a card.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>يَبْقَى الْإِطَارُ ثَابِتًا، وَأَيُّ ضَغْطَةٍ تَسْحَبُ وَرَقَةً.</translation>
    </message>
    <message>
        <source>What I play with</source>
        <extracomment>A setting: which devices are a person&apos;s, at a table with others.</extracomment>
        <translation>مَا أَلْعَبُ بِهِ</translation>
    </message>
    <message>
        <source>Hold the pointer still to click</source>
        <extracomment>A setting: holding the pointer still on something presses it.</extracomment>
        <translation>النَّقْرُ بِإِبْقَاءِ الْمُؤَشِّرِ ثَابِتًا</translation>
    </message>
    <message>
        <source>How long to ignore a second press</source>
        <extracomment>A setting: for how long a second press is taken for a slip.</extracomment>
        <translation>مُدَّةُ تَجَاهُلِ الضَّغْطَةِ الثَّانِيَةِ</translation>
    </message>
    <message>
        <source>Any free mouse, keyboard or controller</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>أَيُّ فَأْرَةٍ أَوْ لَوْحَةِ مَفَاتِيحَ أَوْ يَدِ تَحَكُّمٍ مُتَاحَةٍ</translation>
    </message>
    <message>
        <source>Use letter keys as shortcuts</source>
        <extracomment>A check box: keys such as H and P.</extracomment>
        <translation>اِسْتِعْمَالُ مَفَاتِيحِ الْحُرُوفِ لِلِاخْتِصَارِ</translation>
    </message>
    <message>
        <source>One switch</source>
        <extracomment>A choice.</extracomment>
        <translation>زِرٌّ وَاحِدٌ</translation>
    </message>
    <message>
        <source>What the switch can choose</source>
        <extracomment>A setting: where the ring stops, for a player with a switch.</extracomment>
        <translation>مَا يَخْتَارُهُ الزِّرُّ</translation>
    </message>
    <message>
        <source>Only cards</source>
        <extracomment>A choice.</extracomment>
        <translation>الْأَوْرَاقُ فَقَطْ</translation>
    </message>
    <message>
        <source>Switches (big buttons)</source>
        <extracomment>A setting, for players who use one or two large buttons in place of a keyboard.</extracomment>
        <translation>الْأَزْرَارُ الْخَاصَّةُ الْكَبِيرَةُ</translation>
    </message>
    <message>
        <source>No press can go wrong. Wait, and the Menu is offered.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>لَا ضَغْطَةَ خَاطِئَةً. وَبَعْدَ الِانْتِظَارِ تُعْرَضُ الْقَائِمَةُ.</translation>
    </message>
    <message>
        <source>Any card, with no choosing</source>
        <extracomment>A choice.</extracomment>
        <translation>أَيُّ وَرَقَةٍ</translation>
    </message>
    <message>
        <source>Cards and buttons</source>
        <extracomment>A choice.</extracomment>
        <translation>الْأَوْرَاقُ وَالْأَزْرَارُ</translation>
    </message>
    <message>
        <source>Time on each card</source>
        <extracomment>A setting: how long the highlight stays at each stop, with one switch.</extracomment>
        <translation>الْمُدَّةُ عِنْدَ كُلِّ وَرَقَةٍ</translation>
    </message>
    <message>
        <source>How long to hold the switch</source>
        <extracomment>A setting: a shorter press of a switch does not count.</extracomment>
        <translation>مُدَّةُ الضَّغْطِ عَلَى الزِّرِّ</translation>
    </message>
    <message>
        <source>Two switches</source>
        <extracomment>A choice.</extracomment>
        <translation>زِرَّانِ</translation>
    </message>
    <message>
        <source>The mouse or touch</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>الْفَأْرَةُ أَوِ اللَّمْسُ</translation>
    </message>
    <message>
        <source>The keyboard</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>لَوْحَةُ الْمَفَاتِيحِ</translation>
    </message>
    <message>
        <source>For whoever is playing now: {players}</source>
        <extracomment>Above settings that each person has for themselves. {players} is like &quot;Mia and Leo&quot;.</extracomment>
        <translation>لِمَنْ يَلْعَبُ الْآنَ: {players}</translation>
    </message>
    <message>
        <source>Grows with the child</source>
        <extracomment>The usual choice for the setting &quot;Size of Little Ones&quot;: the game starts small, and grows.</extracomment>
        <translation>يَكْبُرُ مَعَ الطِّفْلِ</translation>
    </message>
    <message>
        <source>Size of Little Ones</source>
        <extracomment>A setting: how many pairs the small children&apos;s game has. Use your name for that game.</extracomment>
        <translation>حَجْمُ لُعْبَةِ الصِّغَارِ</translation>
    </message>
</context>
<context>
    <name>OwnDeck</name>
    <message>
        <source>A deck needs at least three pictures to pair. Add more.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>تَحْتَاجُ الْمَجْمُوعَةُ إِلَى ثَلَاثِ صُوَرٍ لِلتَّطَابُقِ عَلَى الْأَقَلِّ. لِنُضِفِ الْمَزِيدَ.</translation>
    </message>
    <message>
        <source>Only thirteen are played, so the rest are left out.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>نَلْعَبُ بِثَلَاثَ عَشْرَةَ صُورَةً فَقَطْ، وَيَبْقَى الْبَاقِي خَارِجَ الْمَجْمُوعَةِ.</translation>
    </message>
    <message>
        <source>No pictures were found there.</source>
        <extracomment>When a folder or a zip has none.</extracomment>
        <translation>لَمْ نَجِدْ صُوَرًا هُنَاكَ.</translation>
    </message>
    <message>
        <source>That is too large, or something in it is. Limit: {limit}.</source>
        <extracomment>About a deck file, a zip or a folder. {limit} is like &quot;100 MB&quot; or &quot;5000 files&quot;.</extracomment>
        <translation>هَذَا كَبِيرٌ جِدًّا، أَوْ فِيهِ شَيْءٌ كَبِيرٌ جِدًّا. الْحَدُّ الْأَقْصَى: {limit}.</translation>
    </message>
    <message>
        <source>{number} files</source>
        <extracomment>A limit. The number is 5000 or 50000.</extracomment>
        <translation>{number} مِلَفٍّ</translation>
    </message>
    <message>
        <source>{number} KB</source>
        <extracomment>A limit, in kilobytes.</extracomment>
        <translation>{number} كِيلُوبَايْتْ</translation>
    </message>
    <message>
        <source>{number} MB</source>
        <extracomment>A limit, in megabytes.</extracomment>
        <translation>{number} مِيغَابَايْتْ</translation>
    </message>
    <message>
        <source>{number} megapixels</source>
        <extracomment>A limit. The number is 2, 20, 70 or 210.</extracomment>
        <translation>{number} مِيغَابِكْسِلْ</translation>
    </message>
    <message>
        <source>{number} MB of memory</source>
        <extracomment>A limit on what reading one picture may take.</extracomment>
        <translation>{number} مِيغَابَايْتْ مِنَ الذَّاكِرَةِ</translation>
    </message>
    <message>
        <source>This could not be read as a picture: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>تَعَذَّرَتْ قِرَاءَةُ هَذَا كَصُورَةٍ: {names}.</translation>
    </message>
    <message>
        <source>This is too large: {names}. Limit: {limit}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;. {limit} is like &quot;70 megapixels&quot;.</extracomment>
        <translation>هَذَا كَبِيرٌ جِدًّا: {names}. الْحَدُّ الْأَقْصَى: {limit}.</translation>
    </message>
    <message>
        <source>This picture is in the deck already: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>هَذِهِ الصُّورَةُ فِي الْمَجْمُوعَةِ مِنْ قَبْلُ: {names}.</translation>
    </message>
    <message>
        <source>There is no room for {file} or the pictures after it. A deck keeps {number} at the most.</source>
        <extracomment>{file} is like &quot;dog.jpg&quot;. {number} is 40.</extracomment>
        <translation>لَا مَكَانَ لِلْمِلَفِّ {file} وَلَا لِلصُّوَرِ الَّتِي بَعْدَهُ. تَحْفَظُ الْمَجْمُوعَةُ {number} صُورَةً عَلَى الْأَكْثَرِ.</translation>
    </message>
    <message>
        <source>others</source>
        <extracomment>The end of a long list: &quot;dog.jpg, cat.png and others&quot;.</extracomment>
        <translation>غَيْرُهَا</translation>
    </message>
    <message>
        <source>That deck is from a newer version of the game.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>هَذِهِ الْمَجْمُوعَةُ مِنْ إِصْدَارٍ أَحْدَثَ مِنَ اللُّعْبَةِ.</translation>
    </message>
    <message>
        <source>That cannot be read. It may be missing, or not yours to open.</source>
        <extracomment>About a file or a folder.</extracomment>
        <translation>تَتَعَذَّرُ الْقِرَاءَةُ. قَدْ يَكُونُ مَفْقُودًا، أَوْ لَا إِذْنَ بِفَتْحِهِ.</translation>
    </message>
    <message>
        <source>That file is not a deck, or it is damaged. Ask for it again.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>هَذَا الْمِلَفُّ لَيْسَ مَجْمُوعَةَ أَوْرَاقٍ، أَوْ هُوَ تَالِفٌ. نَطْلُبُهُ مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>Play with This Deck</source>
        <extracomment>A button. Little Ones and family games then use the deck too.</extracomment>
        <translation>نَلْعَبُ بِهَذِهِ الْمَجْمُوعَةِ</translation>
    </message>
    <message>
        <source>It is saved as {file}, in the folder {name}.</source>
        <extracomment>&quot;It is saved as Our pictures.pdf, in the folder Documents.&quot;</extracomment>
        <translation>حُفِظَ بِاسْمِ {file}، فِي الْمُجَلَّدِ {name}.</translation>
    </message>
    <message>
        <source>{file} cannot be written. Its folder may be missing or full.</source>
        <extracomment>{file} is a whole path.</extracomment>
        <translation>تَتَعَذَّرُ كِتَابَةُ {file}. قَدْ يَكُونُ الْمُجَلَّدُ مَفْقُودًا أَوْ مُمْتَلِئًا.</translation>
    </message>
    <message>
        <source>The odd card</source>
        <extracomment>The one card with no partner. A check box, under that picture, and on it in print.</extracomment>
        <translation>وَرَقَةٌ بِلَا شَبِيهٍ</translation>
    </message>
    <message>
        <source>Recorded name</source>
        <extracomment>In place of the name of a picture, when that is recorded and not typed.</extracomment>
        <translation>اِسْمٌ مُسَجَّلٌ بِالصَّوْتِ</translation>
    </message>
    <message>
        <source>Name the Pictures</source>
        <extracomment>A button that shows a deck&apos;s pictures one after another, each with a box for its name.</extracomment>
        <translation>تَسْمِيَةُ الصُّوَرِ</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <extracomment>A button that goes on to name the next picture.</extracomment>
        <translation>الصُّورَةُ التَّالِيَةُ</translation>
    </message>
    <message>
        <source>One of your pictures</source>
        <extracomment>The screen on which one picture of a family&apos;s own deck is changed.</extracomment>
        <translation>إِحْدَى صُوَرِنَا</translation>
    </message>
    <message>
        <source>It takes the Old Maid&apos;s place.</source>
        <extracomment>Explains the check box &quot;The odd card&quot;.</extracomment>
        <translation>تَحُلُّ مَحَلَّ السَّيِّدَةِ مِشْمِشَةَ.</translation>
    </message>
    <message>
        <source>Put It in the Deck</source>
        <extracomment>A button, for a picture that is left out. The deck&apos;s last picture makes room.</extracomment>
        <translation>إِدْخَالُهَا فِي الْمَجْمُوعَةِ</translation>
    </message>
    <message>
        <source>the picture&apos;s name</source>
        <extracomment>In place of a name: &quot;Press Record, wait a moment, and say: the picture&apos;s name&quot;.</extracomment>
        <translation>اِسْمُ الصُّورَةِ</translation>
    </message>
    <message>
        <source>Another picture has that name. Choose a different one.</source>
        <extracomment>About a picture&apos;s name.</extracomment>
        <translation>لِصُورَةٍ أُخْرَى هَذَا الِاسْمُ. لِنَخْتَرِ اسْمًا آخَرَ.</translation>
    </message>
    <message>
        <source>What is this picture called?</source>
        <extracomment>Above the box for a picture&apos;s name.</extracomment>
        <translation>مَا اسْمُ هَذِهِ الصُّورَةِ؟</translation>
    </message>
    <message>
        <source>Remove this picture? Your own picture files stay.</source>
        <extracomment>Asked before a picture is taken out of a deck.</extracomment>
        <translation>هَلْ نَحْذِفُ هَذِهِ الصُّورَةَ؟ تَبْقَى مِلَفَّاتُ الصُّوَرِ الْأَصْلِيَّةُ.</translation>
    </message>
    <message>
        <source>Choose a picture to name it, or to move it on its card.</source>
        <extracomment>Above the pictures of a family&apos;s own deck.</extracomment>
        <translation>لِنَخْتَرْ صُورَةً لِتَسْمِيَتِهَا، أَوْ لِتَحْرِيكِهَا عَلَى وَرَقَتِهَا.</translation>
    </message>
    <message>
        <source>Name of the deck</source>
        <extracomment>The box in which a deck&apos;s name is typed.</extracomment>
        <translation>اِسْمُ الْمَجْمُوعَةِ</translation>
    </message>
    <message>
        <source>Save a File to Send</source>
        <extracomment>A button that saves the deck as one file, for another family.</extracomment>
        <translation>حِفْظُ مِلَفٍّ لِلْإِرْسَالِ</translation>
    </message>
    <message>
        <source>Delete This Deck</source>
        <extracomment>A button.</extracomment>
        <translation>حَذْفُ هَذِهِ الْمَجْمُوعَةِ</translation>
    </message>
    <message>
        <source>Left out</source>
        <extracomment>Under a picture for which the deck has no room.</extracomment>
        <translation>خَارِجَ الْمَجْمُوعَةِ</translation>
    </message>
    <message>
        <source>No name yet</source>
        <extracomment>Under a picture.</extracomment>
        <translation>بِلَا اسْمٍ بَعْدُ</translation>
    </message>
    <message>
        <source>Remove the deck {name}? Your own picture files stay.</source>
        <extracomment>{name} is the deck&apos;s.</extracomment>
        <translation>هَلْ نَحْذِفُ الْمَجْمُوعَةَ {name}؟ تَبْقَى مِلَفَّاتُ الصُّوَرِ الْأَصْلِيَّةُ.</translation>
    </message>
    <message>
        <source>Open a Deck File</source>
        <extracomment>A button, and the screen of folders that it opens. The file is from another family.</extracomment>
        <translation>فَتْحُ مِلَفِّ مَجْمُوعَةٍ</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>إِضَافَةُ صُوَرٍ</translation>
    </message>
    <message>
        <source>Use the Checked Pictures</source>
        <extracomment>A button, once some pictures are ticked.</extracomment>
        <translation>اِسْتِعْمَالُ الصُّوَرِ الْمُحَدَّدَةِ</translation>
    </message>
    <message>
        <source>Use This Whole Folder</source>
        <extracomment>A button, while no picture is ticked.</extracomment>
        <translation>اِسْتِعْمَالُ الْمُجَلَّدِ كُلِّهِ</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <extracomment>The screen that shows how far a new deck has got.</extracomment>
        <translation>قِرَاءَةُ الصُّوَرِ</translation>
    </message>
    <message>
        <source>Picture {place} of {count}</source>
        <extracomment>&quot;Picture 3 of 13&quot;</extracomment>
        <translation>الصُّورَةُ {place} مِنْ {count}</translation>
    </message>
    <message>
        <source>Photos from a Phone</source>
        <extracomment>A button, and the screen with a QR code that it opens.</extracomment>
        <translation>صُوَرٌ مِنَ الْهَاتِفِ</translation>
    </message>
    <message>
        <source>Make Your Own Deck</source>
        <extracomment>A button.</extracomment>
        <translation>صُنْعُ مَجْمُوعَةٍ مِنْ صُوَرِنَا</translation>
    </message>
    <message>
        <source>You can also drop pictures on this window.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>يُمْكِنُ أَيْضًا إِفْلَاتُ الصُّوَرِ عَلَى هَذِهِ النَّافِذَةِ.</translation>
    </message>
    <message>
        <source>The unfinished game will go on with the usual pictures.</source>
        <extracomment>Under the question before a picture or a deck is removed.</extracomment>
        <translation>سَتَسْتَمِرُّ اللُّعْبَةُ الَّتِي لَمْ تَنْتَهِ بِالصُّوَرِ الْمُعْتَادَةِ.</translation>
    </message>
    <message>
        <source>The picture on its card</source>
        <extracomment>What a screen reader calls the picture that is being named. A finger can move it.</extracomment>
        <translation>الصُّورَةُ عَلَى وَرَقَتِهَا</translation>
    </message>
    <message>
        <source>Moved.</source>
        <extracomment>Said after a picture is moved on its card.</extracomment>
        <translation>تَحَرَّكَتِ الصُّورَةُ.</translation>
    </message>
    <message>
        <source>It goes no further.</source>
        <extracomment>Said when a picture cannot be moved or zoomed any more.</extracomment>
        <translation>هَذَا أَقْصَى حَدٍّ.</translation>
    </message>
    <message>
        <source>Turned.</source>
        <extracomment>Said after a picture is turned on its card.</extracomment>
        <translation>دَارَتِ الصُّورَةُ.</translation>
    </message>
    <message>
        <source>Zoom {number}%.</source>
        <extracomment>Said after a picture is zoomed. At 100% it just fills its card.</extracomment>
        <translation>التَّكْبِيرُ {number}٪.</translation>
    </message>
    <message>
        <source>The whole picture shows.</source>
        <extracomment>Said after a picture is zoomed out.</extracomment>
        <translation>تَظْهَرُ الصُّورَةُ كَامِلَةً.</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>إِلَى الْيَسَارِ</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>إِلَى الْيَمِينِ</translation>
    </message>
    <message>
        <source>Move Up</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>إِلَى الْأَعْلَى</translation>
    </message>
    <message>
        <source>Move Down</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>إِلَى الْأَسْفَلِ</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>تَكْبِيرٌ</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>تَصْغِيرٌ</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>A button that turns a picture by a quarter.</extracomment>
        <translation>تَدْوِيرٌ</translation>
    </message>
    <message>
        <source>Fit or Fill</source>
        <extracomment>A button that changes between showing the whole picture and filling the card.</extracomment>
        <translation>اِحْتِوَاءٌ أَوْ مَلْءٌ</translation>
    </message>
    <message>
        <source>Paste the Picture</source>
        <extracomment>A button, while a picture is on the clipboard.</extracomment>
        <translation>لَصْقُ الصُّورَةِ</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <extracomment>After Ctrl+V, with no picture on the clipboard.</extracomment>
        <translation>لِنَنْسَخْ صُورَةً أَوَّلًا.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>People</source>
        <extracomment>A page for grown-ups: who plays here.</extracomment>
        <translation>الْأَشْخَاصُ</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>A page for grown-ups: the rules for the next game.</extracomment>
        <translation>اللُّعْبَةُ</translation>
    </message>
    <message>
        <source>Decks and printing</source>
        <extracomment>A page for grown-ups: see the decks, make one of your own pictures, or print one.</extracomment>
        <translation>مَجْمُوعَاتُ الْأَوْرَاقِ وَالطِّبَاعَةُ</translation>
    </message>
    <message>
        <source>Voice and sound</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>الْكَلَامُ وَالْأَصْوَاتُ</translation>
    </message>
    <message>
        <source>Colors and size</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>الْأَلْوَانُ وَالْحَجْمُ</translation>
    </message>
    <message>
        <source>Child lock and limits</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>قُفْلُ الْأَطْفَالِ وَالْحُدُودُ</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>الْمُسَاعَدَةُ</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Group</source>
        <extracomment>A setting: the family, or a class.</extracomment>
        <translation>الْمَجْمُوعَةُ</translation>
    </message>
    <message>
        <source>There is room for {most} people in all.</source>
        <extracomment>{most} is 2,000.</extracomment>
        <translation>أَقْصَى عَدَدٍ لِجَمِيعِ الْأَشْخَاصِ {most}.</translation>
    </message>
    <message>
        <source>Our class</source>
        <extracomment>The name that a group gets if none is typed.</extracomment>
        <translation>صَفُّنَا</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <extracomment>Under the box for the names of a class.</extracomment>
        <translation>نَكْتُبُ الْأَسْمَاءَ أَوْ نُلْصِقُهَا، كُلُّ اسْمٍ فِي سَطْرٍ.</translation>
    </message>
    <message>
        <source>Add a Class</source>
        <extracomment>A button, and its screen. A class of children, or any other group.</extracomment>
        <translation>إِضَافَةُ صَفٍّ</translation>
    </message>
    <message>
        <source>Edit This Group</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>تَعْدِيلُ الْمَجْمُوعَةِ</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <extracomment>The box for the name of a class.</extracomment>
        <translation>اِسْمُ الْمَجْمُوعَةِ</translation>
    </message>
    <message>
        <source>Names to add</source>
        <extracomment>The box for a list of children.</extracomment>
        <translation>الْأَسْمَاءُ الْجَدِيدَةُ</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that puts in a list that was copied from another program.</extracomment>
        <translation>لَصْقٌ</translation>
    </message>
    <message numerus="yes">
        <source>%n names</source>
        <extracomment>Under the box for a list of names: &quot;24 names&quot;.</extracomment>
        <translation>
            <numerusform>لَا أَسْمَاءَ</numerusform>
            <numerusform>اِسْمٌ وَاحِدٌ</numerusform>
            <numerusform>اِسْمَانِ</numerusform>
            <numerusform>%n أَسْمَاءٍ</numerusform>
            <numerusform>%n اسْمًا</numerusform>
            <numerusform>%n اسْمٍ</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {name}, and everyone in it?</source>
        <extracomment>{name} is like &quot;Class 2&quot;.</extracomment>
        <translation>هَلْ نَحْذِفُ «{name}» مَعَ كُلِّ أَسْمَاءِ الْمَجْمُوعَةِ؟</translation>
    </message>
    <message>
        <source>More Settings</source>
        <extracomment>A button on a person&apos;s page, and its screen: the settings that few people need.</extracomment>
        <translation>إِعْدَادَاتٌ أُخْرَى</translation>
    </message>
    <message>
        <source>A new player</source>
        <extracomment>The heading of the page on which a person is added.</extracomment>
        <translation>لَاعِبٌ جَدِيدٌ</translation>
    </message>
    <message>
        <source>Remove {player}?</source>
        <extracomment>&quot;Remove Mia?&quot;</extracomment>
        <translation>هَلْ نَحْذِفُ اسْمَ {player}؟</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>This phone&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>صَوْتُ هَذَا الْهَاتِفِ</translation>
    </message>
    <message>
        <source>Hello, {player}!</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>أَهْلًا، {player}!</translation>
    </message>
    <message>
        <source>This phone says your cards aloud. Headphones keep them secret.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>هَذَا الْهَاتِفُ يَنْطِقُ الْأَوْرَاقَ بِصَوْتٍ مَسْمُوعٍ. السَّمَّاعَاتُ تُبْقِيهَا سِرِّيَّةً.</translation>
    </message>
    <message>
        <source>Your seat is open on another phone now.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>هَذَا الْمَقْعَدُ مَفْتُوحٌ الْآنَ عَلَى هَاتِفٍ آخَرَ.</translation>
    </message>
    <message>
        <source>Type the code that the computer shows under your name.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>نَكْتُبُ الرَّمْزَ الَّذِي يَعْرِضُهُ الْحَاسُوبُ تَحْتَ الِاسْمِ.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the new one, or type your code.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>هَذَا الرَّابِطُ لَمْ يَعُدْ يَعْمَلُ. نُوَجِّهُ الْكَامِيرَا إِلَى الْمُرَبَّعِ الْجَدِيدِ، أَوْ نَكْتُبُ الرَّمْزَ.</translation>
    </message>
    <message>
        <source>No game has a seat for you yet. This page joins by itself when one does.</source>
        <extracomment>On a phone that belongs to someone who is not playing.</extracomment>
        <translation>لَا يُوجَدُ مَقْعَدٌ فِي لُعْبَةٍ بَعْدُ. تَنْضَمُّ هَذِهِ الصَّفْحَةُ وَحْدَهَا حِينَ يُوجَدُ.</translation>
    </message>
    <message>
        <source>The game has stopped. Leave this page open for the next one.</source>
        <extracomment>On a phone, when the game at the computer is closed or goes on without phones.</extracomment>
        <translation>تَوَقَّفَتِ اللُّعْبَةُ. لِنَتْرُكْ هَذِهِ الصَّفْحَةَ مَفْتُوحَةً لِلُّعْبَةِ التَّالِيَةِ.</translation>
    </message>
    <message>
        <source>That is not the code. Please try again.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>لَيْسَ هَذَا هُوَ الرَّمْزَ. لِنُحَاوِلْ مَرَّةً أُخْرَى.</translation>
    </message>
    <message>
        <source>Joining is locked. Ask a grown-up to open Phones on the computer.</source>
        <extracomment>On a phone, above the box for the code. &quot;Phones&quot; is a screen on the computer.</extracomment>
        <translation>الِانْضِمَامُ مُغْلَقٌ الْآنَ. نَطْلُبُ مِنْ أَحَدِ الْكِبَارِ فَتْحَ «الْهَوَاتِفُ» عَلَى الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>You were not let in this time.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>لَمْ تَصِلِ الْمُوَافَقَةُ عَلَى الِانْضِمَامِ هَذِهِ الْمَرَّةَ.</translation>
    </message>
    <message>
        <source>Now someone at the computer must let you in.</source>
        <extracomment>On a phone, after the right code.</extracomment>
        <translation>الْآنَ نَنْتَظِرُ الْمُوَافَقَةَ عِنْدَ الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>This game is only for its home network. Use the address that the computer shows.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>هَذِهِ اللُّعْبَةُ لِشَبَكَةِ الْبَيْتِ فَقَطْ. نَسْتَعْمِلُ الْعُنْوَانَ الَّذِي يَعْرِضُهُ الْحَاسُوبُ.</translation>
    </message>
    <message>
        <source>Too many pages are open. Close one, and try again.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>الصَّفَحَاتُ الْمَفْتُوحَةُ كَثِيرَةٌ. نُغْلِقُ وَاحِدَةً وَنُحَاوِلُ مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>That was too much at once. Please wait a moment.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>هَذَا كَثِيرٌ دَفْعَةً وَاحِدَةً. لِنَنْتَظِرْ قَلِيلًا.</translation>
    </message>
    <message>
        <source>Something went wrong. Reload the page.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>حَدَثَ خَطَأٌ. نُعِيدُ تَحْمِيلَ الصَّفْحَةِ.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off. Use Safari 13, Chrome 80, or anything newer.</source>
        <extracomment>On a phone, in place of the game.</extracomment>
        <translation>هَذَا الْمُتَصَفِّحُ قَدِيمٌ جِدًّا، أَوْ JavaScript مُتَوَقِّفٌ فِيهِ. يَلْزَمُ Safari 13 أَوْ Chrome 80 أَوْ أَحْدَثُ.</translation>
    </message>
    <message>
        <source>You have a seat. The game begins when everyone is here.</source>
        <extracomment>On a phone, before the deal.</extracomment>
        <translation>الْمَقْعَدُ جَاهِزٌ. تَبْدَأُ اللُّعْبَةُ حِينَ يَحْضُرُ الْجَمِيعُ.</translation>
    </message>
    <message>
        <source>Your cards are on the computer&apos;s screen now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>الْأَوْرَاقُ الْآنَ عَلَى شَاشَةِ الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>The computer is playing your cards for now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>الْحَاسُوبُ يَلْعَبُ بِهَذِهِ الْأَوْرَاقِ الْآنَ.</translation>
    </message>
    <message>
        <source>Play on This Phone</source>
        <extracomment>A button on a phone whose seat was handed over.</extracomment>
        <translation>نَلْعَبُ عَلَى هَذَا الْهَاتِفِ</translation>
    </message>
    <message>
        <source>The game is paused at the computer.</source>
        <extracomment>On a phone, while someone has paused the game at the computer.</extracomment>
        <translation>اللُّعْبَةُ مُتَوَقِّفَةٌ مُؤَقَّتًا عَلَى الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>Tap anywhere to hear the voice.</source>
        <extracomment>On a phone that was reloaded, and speaks only after a tap.</extracomment>
        <translation>لَمْسَةٌ فِي أَيِّ مَكَانٍ تُعِيدُ الصَّوْتَ.</translation>
    </message>
    <message>
        <source>This browser cannot speak. Open the link in Safari or Chrome.</source>
        <extracomment>On a phone whose browser has no speech, such as the one inside a scanner app.</extracomment>
        <translation>هَذَا الْمُتَصَفِّحُ لَا يَتَكَلَّمُ. يُمْكِنُ فَتْحُ الرَّابِطِ فِي Safari أَوْ Chrome.</translation>
    </message>
    <message>
        <source>This phone has no voice for your language. Add one in the phone&apos;s own settings.</source>
        <extracomment>On a phone.</extracomment>
        <translation>لَيْسَ فِي هَذَا الْهَاتِفِ صَوْتٌ لِهَذِهِ اللُّغَةِ. يُمْكِنُ إِضَافَةُ صَوْتٍ مِنْ إِعْدَادَاتِ الْهَاتِفِ.</translation>
    </message>
    <message>
        <source>Connecting to the game. Your cards are safe.</source>
        <extracomment>On a phone that has lost the computer.</extracomment>
        <translation>نُحَاوِلُ الِاتِّصَالَ بِاللُّعْبَةِ. الْأَوْرَاقُ مَحْفُوظَةٌ.</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>The one large button on a phone, which takes the player&apos;s seat.</extracomment>
        <translation>اِنْضِمَامٌ</translation>
    </message>
    <message>
        <source>I Am Not {player}</source>
        <extracomment>A button on a phone that someone else has used before.</extracomment>
        <translation>أَنَا لَسْتُ {player}</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>The box on a phone in which four digits are typed.</extracomment>
        <translation>الرَّمْزُ</translation>
    </message>
    <message>
        <source>The next game begins when everyone is ready.</source>
        <extracomment>On a phone, after Play Again.</extracomment>
        <translation>تَبْدَأُ اللُّعْبَةُ التَّالِيَةُ حِينَ يَسْتَعِدُّ الْجَمِيعُ.</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>We are waiting for {player}&apos;s phone. To go on without it, open Phones.</source>
        <extracomment>A notice at the computer. &quot;Phones&quot; is a button there.</extracomment>
        <translation>نَنْتَظِرُ هَاتِفَ {player}. لِنُكْمِلَ مِنْ دُونِهِ، نَفْتَحُ «الْهَوَاتِفُ».</translation>
    </message>
    <message>
        <source>On their phone</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>عَلَى الْهَاتِفِ</translation>
    </message>
    <message>
        <source>On this screen</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>عَلَى هَذِهِ الشَّاشَةِ</translation>
    </message>
    <message>
        <source>The computer plays for them</source>
        <extracomment>Where a person&apos;s cards are played: the computer picks for them.</extracomment>
        <translation>الْحَاسُوبُ يَتَوَلَّى اللَّعِبَ</translation>
    </message>
    <message>
        <source>Connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>الْهَاتِفُ مُتَّصِلٌ</translation>
    </message>
    <message>
        <source>Not connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>الْهَاتِفُ غَيْرُ مُتَّصِلٍ</translation>
    </message>
    <message>
        <source>Where does {player} play?</source>
        <extracomment>The heading over the three places where a person&apos;s cards can be played.</extracomment>
        <translation>أَيْنَ {player:تَ/يَ/يَ}لْعَبُ {player}؟</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button.</extracomment>
        <translation>رَابِطٌ جَدِيدٌ</translation>
    </message>
    <message>
        <source>The old link stops working, on every phone.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>الرَّابِطُ الْقَدِيمُ يَتَوَقَّفُ عَلَى كُلِّ الْهَوَاتِفِ.</translation>
    </message>
    <message>
        <source>A phone wants to join as {player}. Is it theirs?</source>
        <extracomment>Asked at the computer, once a phone has typed the right code.</extracomment>
        <translation>هَاتِفٌ يُرِيدُ الِانْضِمَامَ بِاسْمِ {player}. هَلْ هُوَ الْهَاتِفُ الصَّحِيحُ؟</translation>
    </message>
    <message>
        <source>Yes, Let It In</source>
        <extracomment>The answer that lets a phone join.</extracomment>
        <translation>نَعَمْ، نَسْمَحُ لَهُ</translation>
    </message>
    <message>
        <source>Put the phone and this computer on the same Wi-Fi.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>نَصِلُ الْهَاتِفَ وَهَذَا الْحَاسُوبَ بِشَبَكَةِ الْوَاي فَاي نَفْسِهَا.</translation>
    </message>
    <message>
        <source>Do not use a guest network, since it keeps devices apart.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>لَا نَسْتَعْمِلُ شَبَكَةَ الضُّيُوفِ، لِأَنَّهَا تَفْصِلُ الْأَجْهِزَةَ.</translation>
    </message>
    <message>
        <source>In Windows&apos; Settings, make this Wi-Fi a Private network. Then open Allow an app through Windows Firewall, and check this game or Python.</source>
        <extracomment>Advice, when no phone has connected. Use the names that Windows has in your language.</extracomment>
        <translation>فِي إِعْدَادَاتِ Windows، يَجِبُ جَعْلُ هَذِهِ الشَّبَكَةِ شَبَكَةً خَاصَّةً. ثُمَّ فَتْحُ السَّمَاحِ لِتَطْبِيقٍ عَبْرَ جِدَارِ حِمَايَةِ Windows، وَتَحْدِيدُ هَذِهِ اللُّعْبَةِ أَوْ Python.</translation>
    </message>
    <message>
        <source>Allow this game through the computer&apos;s firewall.</source>
        <extracomment>Advice, when no phone has connected. &quot;This game&quot; is the program.</extracomment>
        <translation>يَجِبُ السَّمَاحُ لِهَذِهِ اللُّعْبَةِ فِي جِدَارِ حِمَايَةِ الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>If there is a button for Another Address, try it and scan again.</source>
        <extracomment>Advice, when no phone has connected. &quot;Another Address&quot; is a button.</extracomment>
        <translation>إِنْ ظَهَرَ زِرُّ «عُنْوَانٌ آخَرُ»، نُجَرِّبُهُ وَنُوَجِّهُ الْكَامِيرَا إِلَى الْمُرَبَّعِ مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>Phones cannot connect to {address}. It is in use, or not this computer&apos;s.</source>
        <extracomment>{address} is like 192.168.1.20:8642.</extracomment>
        <translation>لَا يُمْكِنُ اتِّصَالُ الْهَوَاتِفِ عَلَى {address}. الْعُنْوَانُ مَشْغُولٌ، أَوْ لَيْسَ لِهَذَا الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>This computer is not on a home network. Connect it to your Wi-Fi, and try again.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>هَذَا الْحَاسُوبُ لَيْسَ عَلَى شَبَكَةِ بَيْتٍ. نَصِلُهُ بِالْوَاي فَاي وَنُحَاوِلُ مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>dot</source>
        <extracomment>Said between the numbers of an address, as in 192.168.1.20.</extracomment>
        <translation>نُقْطَةٌ</translation>
    </message>
    <message>
        <source>colon</source>
        <extracomment>Said before the last number of an address, for the sign &quot;:&quot;.</extracomment>
        <translation>نُقْطَتَانِ</translation>
    </message>
    <message>
        <source>slash</source>
        <extracomment>Said in an address, for the sign &quot;/&quot;.</extracomment>
        <translation>شَرْطَةٌ مَائِلَةٌ</translation>
    </message>
    <message>
        <source>My Phone Cannot Connect</source>
        <extracomment>A button, where a phone is to connect.</extracomment>
        <translation>هَاتِفِي لَا يَتَّصِلُ</translation>
    </message>
    <message>
        <source>Another Address</source>
        <extracomment>A button: the computer has several addresses, and a phone may reach only one.</extracomment>
        <translation>عُنْوَانٌ آخَرُ</translation>
    </message>
    <message>
        <source>Scan each player&apos;s QR code. Or open {address} in the phone&apos;s browser, and type the code.</source>
        <extracomment>{address} is like 192.168.1.20:8642. The square is a QR code.</extracomment>
        <translation>نَمْسَحُ رَمْزَ [QR=كْيُو آرْ] الْخَاصَّ بِكُلِّ لَاعِبٍ. أَوْ نَفْتَحُ {address} فِي مُتَصَفِّحِ الْهَاتِفِ وَنَكْتُبُ الرَّمْزَ.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button, after something did not work.</extracomment>
        <translation>مُحَاوَلَةٌ أُخْرَى</translation>
    </message>
    <message>
        <source>Code {digits}</source>
        <extracomment>Under a person&apos;s name: &quot;Code 4 8 2 1&quot;.</extracomment>
        <translation>الرَّمْزُ {digits}</translation>
    </message>
    <message>
        <source>Too many wrong codes were typed. Go back and come here again for new ones.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>كُتِبَتْ رُمُوزٌ خَاطِئَةٌ كَثِيرَةٌ. نَخْرُجُ مِنْ هَذِهِ الشَّاشَةِ ثُمَّ نَعُودُ، لِنَحْصُلَ عَلَى رُمُوزٍ جَدِيدَةٍ.</translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message>
        <source>Up to {number} photos in a deck, and {limit} for each.</source>
        <extracomment>On a phone, and on the computer. {limit} is like &quot;40 MB&quot;. {number} is 40.</extracomment>
        <translation>فِي الْمَجْمُوعَةِ {number} صُورَةً عَلَى الْأَكْثَرِ، وَحَتَّى {limit} لِكُلِّ صُورَةٍ.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <extracomment>On a phone.</extracomment>
        <translation>لَمْ يَعُدْ هَذَا الرَّابِطُ يَعْمَلُ. لِنَمْسَحِ الرَّمْزَ الَّذِي عَلَى الْحَاسُوبِ مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>Photos for your deck</source>
        <extracomment>The heading of the page on a phone.</extracomment>
        <translation>صُوَرٌ لِمَجْمُوعَتِنَا</translation>
    </message>
    <message>
        <source>Choose Photos</source>
        <extracomment>A button on a phone, which opens its photos or its camera.</extracomment>
        <translation>اِخْتِيَارُ صُوَرٍ</translation>
    </message>
    <message>
        <source>Sending…</source>
        <extracomment>On a phone, while photos are on their way.</extracomment>
        <translation>جَارٍ الْإِرْسَالُ…</translation>
    </message>
    <message>
        <source>Finished. Choose more, or go on at the computer.</source>
        <extracomment>On a phone, once its photos have arrived.</extracomment>
        <translation>اِنْتَهَى الْإِرْسَالُ. لِنَخْتَرِ الْمَزِيدَ، أَوْ لِنُتَابِعْ عَلَى الْحَاسُوبِ.</translation>
    </message>
    <message>
        <source>Added</source>
        <extracomment>On a phone, beside a photo that has arrived.</extracomment>
        <translation>أُضِيفَتْ</translation>
    </message>
    <message>
        <source>Not sent</source>
        <extracomment>On a phone, beside a photo that did not reach the computer.</extracomment>
        <translation>لَمْ تُرْسَلْ</translation>
    </message>
    <message>
        <source>Scan the QR code with the phone&apos;s camera. Or open {address} in its browser.</source>
        <extracomment>{address} is like 192.168.1.20:8642/12345678.</extracomment>
        <translation>نَمْسَحُ رَمْزَ [QR=كْيُو آرْ] بِكَامِيرَا الْهَاتِفِ. أَوْ نَفْتَحُ {address} فِي مُتَصَفِّحِهِ.</translation>
    </message>
    <message>
        <source>The link has run out.</source>
        <extracomment>In place of the QR code, some minutes later.</extracomment>
        <translation>اِنْتَهَتْ صَلَاحِيَةُ الرَّابِطِ.</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button, once the link has run out.</extracomment>
        <translation>رَابِطٌ جَدِيدٌ</translation>
    </message>
    <message>
        <source>QR code</source>
        <extracomment>What a screen reader calls it.</extracomment>
        <translation>رَمْزُ [QR=كْيُو آرْ]</translation>
    </message>
    <message>
        <source>More are coming.</source>
        <extracomment>After &quot;Photos so far: 3.&quot;</extracomment>
        <translation>هُنَاكَ صُوَرٌ أُخْرَى فِي الطَّرِيقِ.</translation>
    </message>
    <message>
        <source>The phone has stopped sending.</source>
        <extracomment>When the rest of a phone&apos;s photos have not come.</extracomment>
        <translation>تَوَقَّفَ الْهَاتِفُ عَنِ الْإِرْسَالِ.</translation>
    </message>
    <message>
        <source>Photos so far: {number}.</source>
        <extracomment>On the computer, each time that one comes from a phone.</extracomment>
        <translation>عَدَدُ الصُّوَرِ حَتَّى الْآنَ: {number}.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own seat at the table.</extracomment>
        <translation>أَنْت</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs</source>
        <extracomment>&quot;3 pairs&quot;</extracomment>
        <translation>
            <numerusform>لَا تَطَابُقَ</numerusform>
            <numerusform>تَطَابُقٌ وَاحِدٌ</numerusform>
            <numerusform>تَطَابُقَانِ</numerusform>
            <numerusform>%n تَطَابُقَاتٍ</numerusform>
            <numerusform>%n تَطَابُقًا</numerusform>
            <numerusform>%n تَطَابُقٍ</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, safe, {pairs}</source>
        <extracomment>&quot;Rose, safe, 3 pairs&quot;</extracomment>
        <translation>{name}، فِي أَمَانٍ، {pairs}</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, taking a card</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, taking a card&quot;</extracomment>
        <translation>{name}، {cards}، {pairs}، دَوْرُ السَّحْبِ</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, holding out cards</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, holding out cards&quot;</extracomment>
        <translation>{name}، {cards}، {pairs}، الْأَوْرَاقُ مَمْدُودَةٌ لِلسَّحْبِ</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs&quot;</extracomment>
        <translation>{name}، {cards}، {pairs}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <extracomment>&quot;6 cards&quot;</extracomment>
        <translation>
            <numerusform>لَا أَوْرَاقَ</numerusform>
            <numerusform>وَرَقَةٌ وَاحِدَةٌ</numerusform>
            <numerusform>وَرَقَتَانِ</numerusform>
            <numerusform>%n أَوْرَاقٍ</numerusform>
            <numerusform>%n وَرَقَةً</numerusform>
            <numerusform>%n وَرَقَةٍ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playroom</name>
    <message>
        <source>The kitchen</source>
        <extracomment>A place to play in.</extracomment>
        <translation>الْمَطْبَخُ</translation>
    </message>
    <message>
        <source>The garden</source>
        <extracomment>A place to play in.</extracomment>
        <translation>الْحَدِيقَةُ</translation>
    </message>
    <message>
        <source>The beach</source>
        <extracomment>A place to play in.</extracomment>
        <translation>الشَّاطِئُ</translation>
    </message>
    <message>
        <source>The moon</source>
        <extracomment>A place to play in.</extracomment>
        <translation>الْقَمَرُ</translation>
    </message>
    <message>
        <source>Press for another animal.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>كُلُّ ضَغْطَةٍ تُغَيِّرُ الْحَيَوَانَ.</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>Print at actual size, on both sides, turning on the long edge. For plain backs, print only the odd pages.</source>
        <extracomment>Above the choices for printing.</extracomment>
        <translation>نَطْبَعُ بِالْحَجْمِ الْفِعْلِيِّ، عَلَى الْوَجْهَيْنِ، مَعَ قَلْبِ الصَّفْحَةِ عَلَى الْحَافَّةِ الطَّوِيلَةِ. لِيَبْقَى ظَهْرُ الْأَوْرَاقِ أَبْيَضَ، نَطْبَعُ الصَّفَحَاتِ الْفَرْدِيَّةَ فَقَطْ.</translation>
    </message>
    <message>
        <source>Print This Deck</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>طِبَاعَةُ هَذِهِ الْمَجْمُوعَةِ</translation>
    </message>
    <message>
        <source>A4</source>
        <extracomment>A size of paper.</extracomment>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>A size of paper, used in North America.</extracomment>
        <translation>الْمَقَاسُ الْأَمْرِيكِيُّ ([Letter=لِتَرْ])</translation>
    </message>
    <message>
        <source>Usual, nine to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>عَادِيٌّ، تِسْعٌ فِي الصَّفْحَةِ</translation>
    </message>
    <message>
        <source>Giant, two to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>ضَخْمٌ، اثْنَتَانِ فِي الصَّفْحَةِ</translation>
    </message>
    <message>
        <source>Full color</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>أَلْوَانٌ كَامِلَةٌ</translation>
    </message>
    <message>
        <source>Little ink, to color in</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>حِبْرٌ قَلِيلٌ، لِلتَّلْوِينِ</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>وَرَقُ الطِّبَاعَةِ</translation>
    </message>
    <message>
        <source>Size of the cards</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>حَجْمُ الْأَوْرَاقِ</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>الْحِبْرُ</translation>
    </message>
    <message>
        <source>Make the Pages</source>
        <extracomment>A button that saves a PDF file and opens it.</extracomment>
        <translation>إِنْشَاءُ الصَّفَحَاتِ</translation>
    </message>
    <message>
        <source>Mix the cards well, and deal them all out. Keep yours hidden. Two to eight can play.</source>
        <extracomment>The first rule on the printed page.</extracomment>
        <translation>نَخْلِطُ الْأَوْرَاقَ جَيِّدًا وَنُوَزِّعُهَا كُلَّهَا. كُلُّ لَاعِبٍ يُخْفِي أَوْرَاقَهُ. عَدَدُ اللَّاعِبِينَ مِنِ اثْنَيْنِ إِلَى ثَمَانِيَةٍ.</translation>
    </message>
    <message>
        <source>Before the deal, put one card aside without looking at it.</source>
        <extracomment>A rule on the printed page, for the game with a hidden card.</extracomment>
        <translation>قَبْلَ التَّوْزِيعِ، نُبْعِدُ وَرَقَةً مِنْ دُونِ أَنْ نَرَاهَا.</translation>
    </message>
    <message>
        <source>In turn, take one card from the next player on your left, without looking. If it makes a pair, put that down too.</source>
        <extracomment>A rule on the printed page.</extracomment>
        <translation>بِالدَّوْرِ، نَسْحَبُ وَرَقَةً مِنَ اللَّاعِبِ التَّالِي عَلَى الْيَسَارِ مِنْ دُونِ أَنْ نَرَاهَا. إِنْ تَطَابَقَتْ وَرَقَتَانِ، نُنْزِلُهُمَا أَيْضًا.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>Sentences</source>
        <extracomment>The name of a list of sentences.</extracomment>
        <translation>الْجُمَلُ</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Record the Name</source>
        <extracomment>A button, and its screen: a grown-up says a card&apos;s or a person&apos;s name into the microphone.</extracomment>
        <translation>تَسْجِيلُ الِاسْمِ</translation>
    </message>
    <message>
        <source>Press Record, wait a moment, and say: {name}</source>
        <extracomment>&quot;Record&quot; is the button.</extracomment>
        <translation>نَضْغَطُ «تَسْجِيلٌ»، وَنَنْتَظِرُ لَحْظَةً، وَنَقُولُ: {name}</translation>
    </message>
    <message>
        <source>Listening. Say it now.</source>
        <extracomment>While the microphone is open.</extracomment>
        <translation>التَّسْجِيلُ يَعْمَلُ. نَقُولُهُ الْآنَ.</translation>
    </message>
    <message>
        <source>It is recorded: {name}</source>
        <extracomment>After recording. The recording itself is played in place of {name}.</extracomment>
        <translation>تَمَّ التَّسْجِيلُ: {name}</translation>
    </message>
    <message>
        <source>No microphone was found. The game&apos;s own voice will say the name.</source>
        <extracomment>In place of recording.</extracomment>
        <translation>لَمْ نَجِدْ مِيكْرُوفُونًا. سَيَقُولُ صَوْتُ اللُّعْبَةِ الِاسْمَ.</translation>
    </message>
    <message>
        <source>Nothing was heard. Come closer to the microphone, and try again.</source>
        <extracomment>After recording.</extracomment>
        <translation>لَمْ يُسْمَعْ شَيْءٌ. نَقْتَرِبُ مِنَ الْمِيكْرُوفُونِ وَنُحَاوِلُ مِنْ جَدِيدٍ.</translation>
    </message>
    <message>
        <source>The microphone gives no sound. Unmute it, and allow it in the privacy settings.</source>
        <extracomment>After recording.</extracomment>
        <translation>لَا يَصِلُ صَوْتٌ مِنَ الْمِيكْرُوفُونِ. نُلْغِي كَتْمَهُ وَنَسْمَحُ بِهِ فِي إِعْدَادَاتِ الْخُصُوصِيَّةِ.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button that opens the microphone. It closes by itself when the name has been said.</extracomment>
        <translation>تَسْجِيلٌ</translation>
    </message>
    <message>
        <source>Remove this recording?</source>
        <extracomment>Asked before a recorded name is erased.</extracomment>
        <translation>هَلْ نَحْذِفُ هَذَا التَّسْجِيلَ؟</translation>
    </message>
    <message>
        <source>Hear It</source>
        <extracomment>A button that says a name, or plays its recording.</extracomment>
        <translation>اِسْتِمَاعٌ</translation>
    </message>
    <message>
        <source>Erase the Recording</source>
        <extracomment>A button.</extracomment>
        <translation>مَسْحُ التَّسْجِيلِ</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>With {count} players, you get {few} or {many} cards.</source>
        <extracomment>&quot;With two players, you get twenty-five or twenty-six cards.&quot; {many} sets the plural.</extracomment>
        <translation>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards} أَوْ {many:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards} أَوْ {many:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards} أَوْ {many:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards} أَوْ {many:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards} أَوْ {many:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards} أَوْ {many:cards}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {count} players, you get {few} cards each.</source>
        <extracomment>&quot;With three players, you get seventeen cards each.&quot; {few} sets the plural.</extracomment>
        <translation>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards}.</numerusform>
            <numerusform>إِذَا لَعِبَ {count}، فَلِكُلِّ لَاعِبٍ {few:cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{variant}: {explanation}</source>
        <extracomment>A variant and its explanation: &quot;Joker: All the queens stay in...&quot;</extracomment>
        <translation>{variant}: {explanation}</translation>
    </message>
    <message>
        <source>The two red queens make a pair, and the queen of spades is the only black one.</source>
        <extracomment>How to Play, after the variant &quot;Color pairs&quot;.</extracomment>
        <translation>تَتَطَابَقُ وَرَقَتَا الْبِنْتِ الْحَمْرَاوَانِ، وَتَبْقَى بِنْتُ الْبَسْتُونِيِّ، لِأَنَّهَا الْوَرَقَةُ الْوَحِيدَةُ مِنْ لَوْنِهَا.</translation>
    </message>
    <message>
        <source>That game comes from France, where it is called Le Vieux Garçon.</source>
        <extracomment>How to Play, after the variant &quot;Old Boy&quot;. Keep the French name.</extracomment>
        <translation>جَاءَتْ هَذِهِ اللُّعْبَةُ مِنْ فَرَنْسَا، وَاسْمُهَا هُنَاكَ «لُو فْيُو غَارْسُونْ».</translation>
    </message>
    <message>
        <source>Your game follows the classic rules, just as they are told here.</source>
        <extracomment>At the top of How to Play.</extracomment>
        <translation>لُعْبَتُك تَتْبَعُ الْقَوَاعِدَ كَمَا نَحْكِيهَا هُنَا.</translation>
    </message>
    <message>
        <source>These pages tell the classic rules. Your game is a little different.</source>
        <extracomment>At the top of How to Play, before the differences.</extracomment>
        <translation>هَذِهِ الصَّفَحَاتُ تَحْكِي قَوَاعِدَ اللَّعِبِ بِوَرَقَةِ الْبِنْتِ. لُعْبَتُك مُخْتَلِفَةٌ قَلِيلًا.</translation>
    </message>
    <message numerus="yes">
        <source>There are {count} cards of each picture.</source>
        <extracomment>&quot;There are eight cards of each picture.&quot; Always an even number, and more than two.</extracomment>
        <translation>
            <numerusform>لَا أَوْرَاقَ مِنْ أَيِّ صُورَةٍ.</numerusform>
            <numerusform>مِنْ كُلِّ صُورَةٍ وَرَقَةٌ وَاحِدَةٌ.</numerusform>
            <numerusform>مِنْ كُلِّ صُورَةٍ وَرَقَتَانِ.</numerusform>
            <numerusform>مِنْ كُلِّ صُورَةٍ {count:cards}.</numerusform>
            <numerusform>مِنْ كُلِّ صُورَةٍ {count:cards}.</numerusform>
            <numerusform>مِنْ كُلِّ صُورَةٍ {count:cards}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck is shorter: it has {count} kinds of card.</source>
        <extracomment>&quot;The deck is shorter: it has five kinds of card.&quot;</extracomment>
        <translation>
            <numerusform>لَا أَوْرَاقَ فِي الْمَجْمُوعَةِ.</numerusform>
            <numerusform>الْمَجْمُوعَةُ أَصْغَرُ: فِيهَا نَوْعٌ وَاحِدٌ مِنَ الْأَوْرَاقِ.</numerusform>
            <numerusform>الْمَجْمُوعَةُ أَصْغَرُ: فِيهَا نَوْعَانِ مِنَ الْأَوْرَاقِ.</numerusform>
            <numerusform>الْمَجْمُوعَةُ أَصْغَرُ: فِيهَا {count:m} أَنْوَاعٍ مِنَ الْأَوْرَاقِ.</numerusform>
            <numerusform>الْمَجْمُوعَةُ أَصْغَرُ: فِيهَا {count:m} نَوْعًا مِنَ الْأَوْرَاقِ.</numerusform>
            <numerusform>الْمَجْمُوعَةُ أَصْغَرُ: فِيهَا {count:m} نَوْعٍ مِنَ الْأَوْرَاقِ.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take from the player on your right, and play goes to the left.</source>
        <extracomment>A difference from the classic rules.</extracomment>
        <translation>نَسْحَبُ مِنَ اللَّاعِبِ الَّذِي عَلَى يَمِينِنَا، وَيَنْتَقِلُ الدَّوْرُ إِلَى الْيَسَارِ.</translation>
    </message>
    <message>
        <source>What you need</source>
        <extracomment>A chapter.</extracomment>
        <translation>مَاذَا نَحْتَاجُ</translation>
    </message>
    <message>
        <source>Two to eight people can play. Three or four is best.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>عَدَدُ اللَّاعِبِينَ مِنِ اثْنَيْنِ إِلَى ثَمَانِيَةٍ. وَالْأَفْضَلُ ثَلَاثَةٌ أَوْ أَرْبَعَةٌ.</translation>
    </message>
    <message>
        <source>Children of five and up can play, and younger ones can try Little Ones.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>يَلْعَبُهَا الْأَطْفَالُ مِنْ سِنِّ الْخَامِسَةِ، وَيُمْكِنُ لِلْأَصْغَرِ تَجْرِبَةُ لُعْبَةِ «لِلصِّغَارِ».</translation>
    </message>
    <message>
        <source>You need one deck of fifty-two cards.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>نَحْتَاجُ إِلَى مَجْمُوعَةٍ فِيهَا اثْنَتَانِ وَخَمْسُونَ وَرَقَةً.</translation>
    </message>
    <message>
        <source>A game takes five to ten minutes.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>تَسْتَغْرِقُ اللُّعْبَةُ مِنْ خَمْسِ دَقَائِقَ إِلَى عَشْرٍ.</translation>
    </message>
    <message>
        <source>There is no score to keep.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>وَلَا نَحْسُبُ فِيهَا نِقَاطًا.</translation>
    </message>
    <message>
        <source>Nobody needs to count cards, or to remember them.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>وَلَا نَحْتَاجُ إِلَى عَدِّ الْأَوْرَاقِ أَوْ حِفْظِهَا.</translation>
    </message>
    <message>
        <source>Put down all your cards, two at a time, in pairs.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>نُنْزِلُ كُلَّ أَوْرَاقِنَا: كُلَّ وَرَقَتَيْنِ مُتَشَابِهَتَيْنِ مَعًا.</translation>
    </message>
    <message>
        <source>Try not to be the one who has her at the end!</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>نُحَاوِلُ أَلَّا تَبْقَى مَعَنَا فِي النِّهَايَةِ!</translation>
    </message>
    <message>
        <source>Old Maid is also called Pass the Lady.</source>
        <extracomment>How to Play, in &quot;The aim&quot;. Give your own names for the game instead.</extracomment>
        <translation>تَعْرِفُ عَائِلَاتٌ كَثِيرَةٌ هَذِهِ اللُّعْبَةَ بِاسْمِ «الشَّايِبِ».</translation>
    </message>
    <message>
        <source>Take the queen of clubs out of the deck.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>نُخْرِجُ وَرَقَةَ بِنْتِ السِّبَاتِيِّ مِنَ الْمَجْمُوعَةِ.</translation>
    </message>
    <message>
        <source>Now the deck has fifty-one cards.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>فِي الْمَجْمُوعَةِ الْآنَ إِحْدَى وَخَمْسُونَ وَرَقَةً.</translation>
    </message>
    <message>
        <source>That leaves three queens, and any two of them make a pair.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>تَبْقَى ثَلَاثٌ مِنْ أَوْرَاقِ الْبِنْتِ، وَأَيُّ اثْنَتَيْنِ مِنْهَا تَتَطَابَقَانِ.</translation>
    </message>
    <message>
        <source>The queen who is left over will be the Old Maid.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>الْوَرَقَةُ الَّتِي تَبْقَى وَحْدَهَا سَتَكُونُ السَّيِّدَةَ مِشْمِشَةَ.</translation>
    </message>
    <message>
        <source>Nobody knows yet which one that is.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>وَلَا أَحَدَ يَعْرِفُ بَعْدُ أَيُّ وَرَقَةٍ هِيَ.</translation>
    </message>
    <message>
        <source>Shuffle the cards well.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>نَخْلِطُ الْأَوْرَاقَ جَيِّدًا.</translation>
    </message>
    <message>
        <source>One player deals out every card, face down, one at a time.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>يُوَزِّعُ أَحَدُنَا كُلَّ الْأَوْرَاقِ مَقْلُوبَةً، وَرَقَةً وَرَقَةً.</translation>
    </message>
    <message>
        <source>Start with the player on the dealer&apos;s left, and keep going left.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>يَبْدَأُ بِاللَّاعِبِ الَّذِي عَلَى يَسَارِهِ، وَيُكْمِلُ نَحْوَ الْيَسَارِ.</translation>
    </message>
    <message>
        <source>Pick up your cards, and keep them hidden from the others.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>نَحْمِلُ أَوْرَاقَنَا، وَنُخْفِيهَا عَنِ الْآخَرِينَ.</translation>
    </message>
    <message>
        <source>Some players may get one card more. That&apos;s fine.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>قَدْ يَأْخُذُ بَعْضُنَا وَرَقَةً زَائِدَةً. لَا بَأْسَ.</translation>
    </message>
    <message>
        <source>A pair is two cards with the same number or letter.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>التَّطَابُقُ وَرَقَتَانِ عَلَيْهِمَا الرَّقْمُ نَفْسُهُ أَوِ الْحَرْفُ نَفْسُهُ.</translation>
    </message>
    <message>
        <source>Suits don&apos;t matter, so the five of hearts goes with the five of clubs.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>الشَّكْلُ لَا يَهُمُّ، فَخَمْسَةُ الْقُلُوبِ تُطَابِقُ خَمْسَةَ السِّبَاتِيِّ.</translation>
    </message>
    <message>
        <source>Put all your pairs on the table, face up.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>نُنْزِلُ كُلَّ أَوْرَاقِنَا الْمُتَطَابِقَةِ مَكْشُوفَةً عَلَى الطَّاوِلَةِ.</translation>
    </message>
    <message>
        <source>If you have three of a kind, put down two and keep one.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>مَعَنَا ثَلَاثُ أَوْرَاقٍ مُتَشَابِهَةٍ؟ نُنْزِلُ اثْنَتَيْنِ وَنُبْقِي وَاحِدَةً.</translation>
    </message>
    <message>
        <source>If you have four of a kind, that&apos;s two pairs!</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>مَعَنَا أَرْبَعٌ؟ هَذَانِ تَطَابُقَانِ!</translation>
    </message>
    <message>
        <source>The player on the dealer&apos;s left goes first.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>يَبْدَأُ اللَّاعِبُ الَّذِي عَلَى يَسَارِ الْمُوَزِّعِ.</translation>
    </message>
    <message>
        <source>The player on your left spreads their cards like a fan, with the backs toward you.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>يَفْرِدُ اللَّاعِبُ الَّذِي عَلَى يَسَارِنَا أَوْرَاقَهُ مِثْلَ الْمِرْوَحَةِ، وَظَهْرُهَا نَحْوَنَا.</translation>
    </message>
    <message>
        <source>On your turn, take one card from the player on your left, without looking.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>فِي دَوْرِنَا، نَسْحَبُ وَرَقَةً مِنَ اللَّاعِبِ الَّذِي عَلَى يَسَارِنَا، دُونَ أَنْ نَرَاهَا.</translation>
    </message>
    <message>
        <source>If it matches one of yours, put the pair down.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>إِذَا أَشْبَهَتْ إِحْدَى أَوْرَاقِنَا، أَنْزَلْنَا الْوَرَقَتَيْنِ.</translation>
    </message>
    <message>
        <source>No two cards in your hand are alike, so a new card can make only one pair.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>لَيْسَ فِي يَدِنَا وَرَقَتَانِ مُتَشَابِهَتَانِ، فَلَا تَصْنَعُ الْوَرَقَةُ الْجَدِيدَةُ أَكْثَرَ مِنْ تَطَابُقٍ وَاحِدٍ.</translation>
    </message>
    <message>
        <source>If it doesn&apos;t match, keep it in your hand.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>وَإِذَا لَمْ تُشْبِهْ أَيَّ وَرَقَةٍ، أَبْقَيْنَاهَا فِي يَدِنَا.</translation>
    </message>
    <message>
        <source>Then mix your cards and hold them out. The player on your right takes one.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>ثُمَّ نَخْلِطُ أَوْرَاقَنَا وَنَمُدُّهَا، فَيَسْحَبُ اللَّاعِبُ الَّذِي عَلَى يَمِينِنَا وَاحِدَةً.</translation>
    </message>
    <message>
        <source>So the turn passes to the right: whoever just took a card gives one next.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>وَهَكَذَا يَنْتَقِلُ الدَّوْرُ إِلَى الْيَمِينِ: مَنْ سَحَبَ وَرَقَةً يَمُدُّ أَوْرَاقَهُ بَعْدَهَا.</translation>
    </message>
    <message>
        <source>Here, tap any card in the fan to take it. Or use the arrow keys and Enter.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>هُنَا نَلْمِسُ أَيَّ وَرَقَةٍ فِي الْمِرْوَحَةِ لِنَسْحَبَهَا. أَوْ نَسْتَعْمِلُ الْأَسْهُمَ ثُمَّ Enter.</translation>
    </message>
    <message>
        <source>When you have no cards left, you are out, and you are safe!</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>مَنْ تَنْتَهِي أَوْرَاقُهُ يَخْرُجُ مِنَ اللَّعِبِ، وَيُصْبِحُ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>Your last card can go down in a pair, or someone can take it.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>قَدْ تَنْزِلُ آخِرُ وَرَقَةٍ مَعَ شَبِيهَتِهَا، وَقَدْ يَسْحَبُهَا أَحَدٌ.</translation>
    </message>
    <message>
        <source>One turn can make two players safe. You can even be safe right after the deal.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>قَدْ يُصْبِحُ لَاعِبَانِ فِي أَمَانٍ فِي دَوْرٍ وَاحِدٍ. بَلْ قَدْ نُصْبِحُ فِي أَمَانٍ بَعْدَ التَّوْزِيعِ مُبَاشَرَةً.</translation>
    </message>
    <message>
        <source>The others play on, and skip anyone who is out.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>يُكْمِلُ الْبَاقُونَ اللَّعِبَ، وَيَتَخَطَّوْنَ مَنْ خَرَجَ.</translation>
    </message>
    <message>
        <source>If your neighbor is out, take from the next player on your left who still has cards.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>إِذَا خَرَجَ جَارُنَا، نَسْحَبُ مِنْ أَقْرَبِ لَاعِبٍ عَلَى يَسَارِنَا مَا زَالَتْ مَعَهُ أَوْرَاقٌ.</translation>
    </message>
    <message>
        <source>In the end, just one player has a card, and that card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>فِي النِّهَايَةِ تَبْقَى وَرَقَةٌ مَعَ لَاعِبٍ وَاحِدٍ، وَهِيَ السَّيِّدَةُ مِشْمِشَةُ.</translation>
    </message>
    <message>
        <source>That player loses this time, and everyone else is safe.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>يَخْسَرُ هَذَا اللَّاعِبُ هَذِهِ الْمَرَّةَ، وَالْبَاقُونَ فِي أَمَانٍ.</translation>
    </message>
    <message>
        <source>Nobody wins. Just remember who had her, and play again!</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>لَا أَحَدَ يَفُوزُ. نَتَذَكَّرُ فَقَطْ مَعَ مَنْ بَقِيَتِ الْوَرَقَةُ، وَنَلْعَبُ ثَانِيَةً!</translation>
    </message>
    <message>
        <source>A match? Put the pair down.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>وَرَقَةٌ مُشَابِهَةٌ؟ نُنْزِلُ الْوَرَقَتَيْنِ.</translation>
    </message>
    <message>
        <source>No match? Keep the card.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>غَيْرُ مُشَابِهَةٍ؟ نُبْقِي الْوَرَقَةَ.</translation>
    </message>
    <message>
        <source>The Old Maid? Keep a straight face, and hope that someone takes her.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>السَّيِّدَةُ مِشْمِشَةُ؟ نَكْتُمُ السِّرَّ، وَنَأْمُلُ أَنْ يَسْحَبَهَا أَحَدٌ.</translation>
    </message>
    <message>
        <source>Your neighbor&apos;s last card? Your neighbor is safe, and your turn ends as usual.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>آخِرُ وَرَقَةٍ مَعَ جَارِنَا؟ يُصْبِحُ جَارُنَا فِي أَمَانٍ، وَيَنْتَهِي دَوْرُنَا كَالْمُعْتَادِ.</translation>
    </message>
    <message>
        <source>The game deals, sorts your cards, and puts down your pairs.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>اللُّعْبَةُ تُوَزِّعُ، وَتُرَتِّبُ أَوْرَاقَنَا، وَتُنْزِلُ الْمُتَطَابِقَ مِنْهَا.</translation>
    </message>
    <message>
        <source>It picks the dealer by chance, so that every seat is as lucky.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>وَتَخْتَارُ الْمُوَزِّعَ بِالْقُرْعَةِ، لِيَتَسَاوَى حَظُّ الْجَمِيعِ.</translation>
    </message>
    <message>
        <source>After every move, a plain sentence tells you what happened.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>وَبَعْدَ كُلِّ سَحْبَةٍ، تُخْبِرُنَا بِمَا حَدَثَ فِي جُمْلَةٍ سَهْلَةٍ.</translation>
    </message>
    <message>
        <source>It puts a label on any card of yours that is the Old Maid, or might be.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>وَتَرْسُمُ عَلَامَةً عَلَى أَيِّ وَرَقَةٍ مَعَنَا قَدْ تَكُونُ وَرَقَةَ السَّيِّدَةِ مِشْمِشَةَ.</translation>
    </message>
    <message>
        <source>When someone takes a card from you, the game shows you which one it was.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>حِينَ يَسْحَبُ أَحَدٌ وَرَقَةً مِنَّا، تُرِينَا اللُّعْبَةُ تِلْكَ الْوَرَقَةَ.</translation>
    </message>
    <message>
        <source>Pick for Me takes a card for you, and Say Again repeats the last words.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>زِرُّ «اِخْتَرْ لِي» يَسْحَبُ لَنَا وَرَقَةً، وَزِرُّ «تَكْرَارٌ» يُعِيدُ آخِرَ الْكَلَامِ.</translation>
    </message>
    <message>
        <source>Hint tells you all that can be worked out. It never peeks.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>زِرُّ «تَلْمِيحٌ» يُخْبِرُنَا بِكُلِّ مَا يُمْكِنُ اسْتِنْتَاجُهُ، وَلَا يَخْتَلِسُ النَّظَرَ أَبَدًا.</translation>
    </message>
    <message>
        <source>If nothing can be worked out, Hint says that every card is an equal guess.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>وَإِذَا لَمْ يَجِدْ مَا يَسْتَنْتِجُهُ، أَخْبَرَنَا أَنَّ الْأَمْرَ كُلَّهُ حَظٌّ.</translation>
    </message>
    <message>
        <source>On Easy, the animals never mix their cards, so you can watch where she goes.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>فِي الْمُسْتَوَى «سَهْلٌ» لَا تَخْلِطُ الْحَيَوَانَاتُ أَوْرَاقَهَا، فَنَرَى أَيْنَ تَذْهَبُ وَرَقَةُ السَّيِّدَةِ مِشْمِشَةَ.</translation>
    </message>
    <message>
        <source>On Normal, they mix their cards every time.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>وَفِي الْمُسْتَوَى «عَادِيٌّ» تَخْلِطُ أَوْرَاقَهَا كُلَّ مَرَّةٍ.</translation>
    </message>
    <message>
        <source>On Hard, they also slide her to the place that you pick most.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>وَفِي الْمُسْتَوَى «صَعْبٌ» تَنْقُلُ تِلْكَ الْوَرَقَةَ أَيْضًا إِلَى الْمَكَانِ الَّذِي نَسْحَبُ مِنْهُ كَثِيرًا.</translation>
    </message>
    <message>
        <source>You can&apos;t undo a turn. If you could, you could peek at a card and put it back!</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>لَا يُمْكِنُ التَّرَاجُعُ بَعْدَ السَّحْبِ، كَيْ لَا نَرَى وَرَقَةً ثُمَّ نُعِيدَهَا!</translation>
    </message>
    <message>
        <source>Every deal has a number, and the same number always deals the same cards.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>لِكُلِّ تَوْزِيعَةٍ رَقْمٌ، وَالرَّقْمُ نَفْسُهُ يُوَزِّعُ الْأَوْرَاقَ نَفْسَهَا دَائِمًا.</translation>
    </message>
    <message>
        <source>Replay This Deal gives you the same cards again.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>زِرُّ «إِعَادَةُ التَّوْزِيعَةِ» يُعْطِينَا الْأَوْرَاقَ نَفْسَهَا مَرَّةً أُخْرَى.</translation>
    </message>
    <message>
        <source>After the game, Show All Hands shows what everyone was dealt.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>بَعْدَ اللُّعْبَةِ، يَعْرِضُ زِرُّ «أَوْرَاقُ الْجَمِيعِ» مَا كَانَ مَعَ كُلِّ لَاعِبٍ فِي الْبِدَايَةِ.</translation>
    </message>
    <message>
        <source>Keep a straight face, so that nobody can tell who has the Old Maid.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>لَا نُظْهِرُ شَيْئًا عَلَى وُجُوهِنَا، كَيْ لَا يَعْرِفَ أَحَدٌ أَيْنَ السَّيِّدَةُ مِشْمِشَةُ.</translation>
    </message>
    <message>
        <source>Watching the others&apos; faces is part of the fun.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>مُرَاقَبَةُ وُجُوهِ الْآخَرِينَ جُزْءٌ مِنَ الْمُتْعَةِ.</translation>
    </message>
    <message>
        <source>Mix your cards before you hold them out.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>نَخْلِطُ أَوْرَاقَنَا قَبْلَ أَنْ نَمُدَّهَا.</translation>
    </message>
    <message>
        <source>Some families take from the player on the right instead.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>بَعْضُ الْعَائِلَاتِ تَسْحَبُ مِنَ اللَّاعِبِ الَّذِي عَلَى الْيَمِينِ.</translation>
    </message>
    <message>
        <source>Then the player on the dealer&apos;s left is the first to hold out their cards.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>وَعِنْدَهَا يَكُونُ اللَّاعِبُ الَّذِي عَلَى يَسَارِ الْمُوَزِّعِ أَوَّلَ مَنْ يَمُدُّ أَوْرَاقَهُ.</translation>
    </message>
    <message>
        <source>Be kind to whoever has her at the end.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>نَكُونُ لُطَفَاءَ مَعَ مَنْ تَبْقَى مَعَهُ وَرَقَةُ السَّيِّدَةِ مِشْمِشَةَ.</translation>
    </message>
    <message>
        <source>For a quick game, use a shorter deck.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>لِلُعْبَةٍ سَرِيعَةٍ، نَسْتَعْمِلُ أَوْرَاقًا أَقَلَّ.</translation>
    </message>
    <message>
        <source>Some let whoever had the Old Maid deal next.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>وَبَعْضُ الْعَائِلَاتِ تَتْرُكُ التَّوْزِيعَ لِمَنْ بَقِيَتْ مَعَهُ وَرَقَةُ السَّيِّدَةِ مِشْمِشَةَ.</translation>
    </message>
    <message>
        <source>And there are more kinds of game, under Grown-ups.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;. It names a button.</extracomment>
        <translation>وَهُنَاكَ أَنْوَاعٌ أُخْرَى مِنَ اللَّعِبِ فِي صَفْحَةِ «لِلْكِبَارِ».</translation>
    </message>
    <message>
        <source>The aim</source>
        <extracomment>A chapter.</extracomment>
        <translation>الْهَدَفُ</translation>
    </message>
    <message>
        <source>One card has no match. That card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>وَرَقَةٌ وَاحِدَةٌ لَا شَبِيهَ لَهَا. إِنَّهَا وَرَقَةُ السَّيِّدَةِ مِشْمِشَةَ.</translation>
    </message>
    <message>
        <source>Make the Old Maid</source>
        <extracomment>A chapter.</extracomment>
        <translation>مَنْ هِيَ السَّيِّدَةُ مِشْمِشَةُ؟</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>A chapter.</extracomment>
        <translation>التَّوْزِيعُ</translation>
    </message>
    <message>
        <source>Put down pairs</source>
        <extracomment>A chapter.</extracomment>
        <translation>نُنْزِلُ الْأَوْرَاقَ الْمُتَشَابِهَةَ</translation>
    </message>
    <message>
        <source>Take turns</source>
        <extracomment>A chapter.</extracomment>
        <translation>نَلْعَبُ بِالدَّوْرِ</translation>
    </message>
    <message>
        <source>Going out</source>
        <extracomment>A chapter: having no cards left.</extracomment>
        <translation>الْوُصُولُ إِلَى الْأَمَانِ</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>A chapter.</extracomment>
        <translation>النِّهَايَةُ</translation>
    </message>
    <message>
        <source>A turn at a glance</source>
        <extracomment>A chapter.</extracomment>
        <translation>الدَّوْرُ بِاخْتِصَارٍ</translation>
    </message>
    <message>
        <source>How the game helps</source>
        <extracomment>A chapter.</extracomment>
        <translation>كَيْفَ تُسَاعِدُنَا اللُّعْبَةُ</translation>
    </message>
    <message>
        <source>Good manners</source>
        <extracomment>A chapter.</extracomment>
        <translation>آدَابُ اللَّعِبِ</translation>
    </message>
    <message>
        <source>May you lift a card and put it back? Agree on that before you begin.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>هَلْ يُسْمَحُ بِرَفْعِ وَرَقَةٍ ثُمَّ إِعَادَتِهَا؟ نَتَّفِقُ عَلَى ذَلِكَ قَبْلَ أَنْ نَبْدَأَ.</translation>
    </message>
    <message>
        <source>Many families say no: if you touch it, you take it.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>عَائِلَاتٌ كَثِيرَةٌ لَا تَسْمَحُ بِذَلِكَ: مَنْ لَمَسَ وَرَقَةً أَخَذَهَا.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <extracomment>A chapter: the variants.</extracomment>
        <translation>طُرُقٌ أُخْرَى لِلَّعِبِ</translation>
    </message>
    <message>
        <source>Example: {title}</source>
        <extracomment>A button: &quot;Example: First pairs&quot;.</extracomment>
        <translation>مِثَالٌ: {title}</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>The name of the cards that illustrate a chapter.</extracomment>
        <translation>صُورَةٌ</translation>
    </message>
    <message>
        <source>Next Chapter</source>
        <extracomment>A button in How to Play.</extracomment>
        <translation>الْفَصْلُ التَّالِي</translation>
    </message>
    <message>
        <source>Read to Me</source>
        <extracomment>A button that speaks the chapter, or stops it.</extracomment>
        <translation>اِقْرَأْ لِي</translation>
    </message>
    <message>
        <source>Take one card from a friend.</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>نَسْحَبُ وَرَقَةً مِنْ صَدِيقٍ.</translation>
    </message>
    <message>
        <source>With no cards left, you are safe!</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>حِينَ تَنْتَهِي أَوْرَاقُنَا، نُصْبِحُ فِي أَمَانٍ!</translation>
    </message>
    <message>
        <source>Put down two {card:many} of the same color.</source>
        <extracomment>Under a picture in How to Play: &quot;Put down two sevens of the same color.&quot;</extracomment>
        <translation>نُنْزِلُ {card:twoacc} مِنَ اللَّوْنِ نَفْسِهِ.</translation>
    </message>
    <message>
        <source>Two {card:many} make a pair, so put them down.</source>
        <extracomment>Under a picture in How to Play: &quot;Two ducks make a pair, so put them down.&quot;</extracomment>
        <translation>{card:two}؟ هَذَا تَطَابُقٌ، فَنُنْزِلُ الْوَرَقَتَيْنِ.</translation>
    </message>
    <message>
        <source>Whoever has {maid:the} at the end wins!</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>مَنْ تَبْقَى مَعَهُ وَرَقَةُ {maid:of} يَفُوزُ!</translation>
    </message>
    <message>
        <source>{maid:The} visits whoever has the last card.</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>{maid} {maid:تَ/يَ}زُورُ مَنْ مَعَهُ آخِرُ وَرَقَةٍ.</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Press to close this note.</source>
        <extracomment>Under a notice, which goes away when it is pressed.</extracomment>
        <translation>ضَغْطَةٌ وَاحِدَةٌ تُغْلِقُ هَذِهِ الْمُلَاحَظَةَ.</translation>
    </message>
    <message>
        <source>Scroll</source>
        <extracomment>The name of the scroll bar.</extracomment>
        <translation>تَمْرِيرٌ</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The button that returns to the screen before.</extracomment>
        <translation>رُجُوعٌ</translation>
    </message>
    <message>
        <source>Next Page</source>
        <extracomment>The button beside a long sentence, which shows the next part of it.</extracomment>
        <translation>الصَّفْحَةُ التَّالِيَةُ</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Press your switch</source>
        <extracomment>A heading and a button. A switch is one large button in place of a keyboard.</extracomment>
        <translation>نَضْغَطُ الزِّرَّ الْخَاصَّ</translation>
    </message>
    <message>
        <source>Any press</source>
        <extracomment>The switch of someone who has not chosen one.</extracomment>
        <translation>أَيُّ ضَغْطَةٍ</translation>
    </message>
    <message>
        <source>A mouse button</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>زِرُّ الْفَأْرَةِ</translation>
    </message>
    <message>
        <source>A tap on the screen</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>لَمْسَةٌ عَلَى الشَّاشَةِ</translation>
    </message>
    <message>
        <source>A game controller</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>يَدُ تَحَكُّمٍ</translation>
    </message>
    <message>
        <source>It can be any key, a mouse button, a tap or a game controller.</source>
        <extracomment>Under &quot;Press your switch&quot;.</extracomment>
        <translation>يَصْلُحُ أَيُّ مِفْتَاحٍ، أَوْ زِرُّ الْفَأْرَةِ، أَوْ لَمْسَةٌ، أَوْ يَدُ تَحَكُّمٍ.</translation>
    </message>
    <message>
        <source>First press the switch that moves the highlight.</source>
        <extracomment>Under &quot;Press your switch&quot;, for someone with two.</extracomment>
        <translation>أَوَّلًا نَضْغَطُ الزِّرَّ الَّذِي يُحَرِّكُ الْإِطَارَ.</translation>
    </message>
    <message>
        <source>Now press the other switch, which chooses.</source>
        <extracomment>After the first of two switches has been pressed.</extracomment>
        <translation>وَالْآنَ نَضْغَطُ الزِّرَّ الْآخَرَ الَّذِي يَخْتَارُ.</translation>
    </message>
    <message>
        <source>Game controllers need SDL, which cannot be installed on this computer. Keys, mouse buttons and taps still work.</source>
        <extracomment>In the check-up, and under &quot;Press your switch&quot;. SDL is a library&apos;s name.</extracomment>
        <translation>تَحْتَاجُ يَدُ التَّحَكُّمِ إِلَى SDL، وَلَا يُمْكِنُ تَثْبِيتُهُ عَلَى هَذَا الْحَاسُوبِ. مَا زَالَتِ الْمَفَاتِيحُ وَأَزْرَارُ الْفَأْرَةِ وَاللَّمَسَاتُ تَعْمَلُ.</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <extracomment>A group of buttons, as a switch user&apos;s highlight comes to it: &quot;From Home to Language&quot;.</extracomment>
        <translation>مِنْ {first} إِلَى {last}</translation>
    </message>
    <message>
        <source>One big button! Press it when you see or hear what you want.</source>
        <extracomment>Said when the game takes a button that is pressed again and again for a switch.</extracomment>
        <translation>زِرٌّ كَبِيرٌ وَاحِدٌ! نَضْغَطُهُ حِينَ نَرَى أَوْ نَسْمَعُ مَا نُرِيدُ.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>White on black</source>
        <extracomment>A theme.</extracomment>
        <translation>أَبْيَضُ عَلَى أَسْوَدَ</translation>
    </message>
    <message>
        <source>Felt table</source>
        <extracomment>A theme: the green cloth of a card table.</extracomment>
        <translation>طَاوِلَةٌ خَضْرَاءُ</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme: dark on cream.</extracomment>
        <translation>فَاتِحٌ</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <extracomment>A theme.</extracomment>
        <translation>أَصْفَرُ عَلَى أَسْوَدَ</translation>
    </message>
    <message>
        <source>The system&apos;s colors</source>
        <extracomment>A theme that takes the colors of the computer&apos;s desktop.</extracomment>
        <translation>أَلْوَانُ النِّظَامِ</translation>
    </message>
    <message>
        <source>Plain, with no decoration</source>
        <extracomment>A theme for cortical visual impairment: black, with one bright thing at a time.</extracomment>
        <translation>بَسِيطٌ، بِلَا زَخْرَفَةٍ</translation>
    </message>
</context>
<context>
    <name>Toy</name>
    <message>
        <source>Teapot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>إِبْرِيقُ شَايٍ</translation>
    </message>
    <message>
        <source>A little duck peeks out of the teapot!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>بَطَّةٌ صَغِيرَةٌ تُطِلُّ مِنَ الْإِبْرِيقِ!</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>سَاعَةٌ</translation>
    </message>
    <message>
        <source>Cuckoo! A bird pops out of the clock!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>كُوكُو! عُصْفُورٌ يَخْرُجُ مِنَ السَّاعَةِ!</translation>
    </message>
    <message>
        <source>Cookie jar</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>عُلْبَةُ بَسْكَوِيتٍ</translation>
    </message>
    <message>
        <source>A gingerbread man jumps out of the jar!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>رَجُلُ الْبَسْكَوِيتِ يَقْفِزُ مِنَ الْعُلْبَةِ!</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>دُعْسُوقَةٌ</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>فَأْرٌ</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>مِقْلَاةٌ</translation>
    </message>
    <message>
        <source>Toaster</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>مِحْمَصَةُ خُبْزٍ</translation>
    </message>
    <message>
        <source>Lamp</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>مِصْبَاحٌ</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>فُطْرٌ</translation>
    </message>
    <message>
        <source>A tiny gnome waves from the mushroom!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>قَزَمٌ صَغِيرٌ يُلَوِّحُ مِنَ الْفُطْرِ!</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>غَيْمَةٌ</translation>
    </message>
    <message>
        <source>A rainbow comes out of the cloud!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>قَوْسُ قُزَحَ يَخْرُجُ مِنَ الْغَيْمَةِ!</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>زَهْرَةٌ</translation>
    </message>
    <message>
        <source>The flower turns into a whole bunch!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>الزَّهْرَةُ تُصْبِحُ بَاقَةً كَبِيرَةً!</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>نَحْلَةٌ</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>حَلَزُونٌ</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>شَمْسٌ</translation>
    </message>
    <message>
        <source>Watering can</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>مِرَشَّةُ مَاءٍ</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>فَرَاشَةٌ</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>سَلْطَعُونٌ</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>سَمَكَةٌ</translation>
    </message>
    <message>
        <source>The fish puffs up like a ball!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>السَّمَكَةُ تَنْتَفِخُ مِثْلَ الْكُرَةِ!</translation>
    </message>
    <message>
        <source>Sandcastle</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>قَلْعَةُ رَمْلٍ</translation>
    </message>
    <message>
        <source>A turtle king lives in the sandcastle!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>مَلِكُ السَّلَاحِفِ يَسْكُنُ قَلْعَةَ الرَّمْلِ!</translation>
    </message>
    <message>
        <source>Seagull</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>نَوْرَسٌ</translation>
    </message>
    <message>
        <source>Seashell</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>صَدَفَةٌ</translation>
    </message>
    <message>
        <source>There&apos;s a shiny pearl in the shell!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>فِي الصَّدَفَةِ لُؤْلُؤَةٌ لَامِعَةٌ!</translation>
    </message>
    <message>
        <source>Kite</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>طَائِرَةٌ وَرَقِيَّةٌ</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>كُرَةُ شَاطِئٍ</translation>
    </message>
    <message>
        <source>Airplane</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>طَائِرَةٌ</translation>
    </message>
    <message>
        <source>Alien</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>كَائِنٌ فَضَائِيٌّ</translation>
    </message>
    <message>
        <source>Two baby aliens pop up!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>يَظْهَرُ فَضَائِيَّانِ صَغِيرَانِ!</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>طَبَقٌ طَائِرٌ</translation>
    </message>
    <message>
        <source>The flying saucer lifts up a cow!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>الطَّبَقُ الطَّائِرُ يَرْفَعُ بَقَرَةً!</translation>
    </message>
    <message>
        <source>Moon rock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>صَخْرَةُ الْقَمَرِ</translation>
    </message>
    <message>
        <source>The rock is full of shiny crystals!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>الصَّخْرَةُ مَلِيئَةٌ بِبِلَّوْرَاتٍ لَامِعَةٍ!</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>الْأَرْضُ</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>رُوبُوتٌ</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>نَجْمَةٌ</translation>
    </message>
    <message>
        <source>Flag</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>عَلَمٌ</translation>
    </message>
    <message>
        <source>Planet</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>كَوْكَبٌ</translation>
    </message>
</context>
<context>
    <name>VoiceFile</name>
    <message>
        <source>Choose a Voice File</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>اِخْتِيَارُ مِلَفِّ صَوْتٍ</translation>
    </message>
    <message>
        <source>Folder {name}</source>
        <extracomment>A button that opens a folder: &quot;Folder Downloads&quot;.</extracomment>
        <translation>الْمُجَلَّدُ {name}</translation>
    </message>
    <message>
        <source>Voice {name}</source>
        <extracomment>A button. {name} is like &quot;en_US-ljspeech-medium.onnx&quot;.</extracomment>
        <translation>الصَّوْتُ {name}</translation>
    </message>
    <message>
        <source>This is the folder {name}.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>هَذَا هُوَ الْمُجَلَّدُ {name}.</translation>
    </message>
    <message>
        <source>The folder {name} has no voice file.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>لَا يُوجَدُ مِلَفُّ صَوْتٍ فِي الْمُجَلَّدِ {name}.</translation>
    </message>
    <message>
        <source>Up to {name}</source>
        <extracomment>A button that opens the folder which holds this one: &quot;Up to Downloads&quot;.</extracomment>
        <translation>الصُّعُودُ إِلَى {name}</translation>
    </message>
    <message>
        <source>Show More</source>
        <extracomment>A button that shows the rest of a long list.</extracomment>
        <translation>عَرْضُ الْمَزِيدِ</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>Mouse, touch or keys</source>
        <extracomment>How someone plays: the usual way. It stands under a small picture, so keep it short.</extracomment>
        <translation>فَأْرَةٌ أَوْ لَمْسٌ أَوْ مَفَاتِيحُ</translation>
    </message>
    <message>
        <source>Cannot read yet</source>
        <extracomment>How someone plays: a small child. It stands under a small picture, so keep it short.</extracomment>
        <translation>قَبْلَ تَعَلُّمِ الْقِرَاءَةِ</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>How someone plays, with low vision.</extracomment>
        <translation>خَطٌّ كَبِيرٌ</translation>
    </message>
    <message>
        <source>Without seeing</source>
        <extracomment>How someone plays who is blind. It stands under a small picture, so keep it short.</extracomment>
        <translation>دُونَ نَظَرٍ</translation>
    </message>
    <message>
        <source>One big button</source>
        <extracomment>How someone plays who has a switch. It stands under a small picture, so keep it short.</extracomment>
        <translation>زِرٌّ كَبِيرٌ وَاحِدٌ</translation>
    </message>
    <message>
        <source>Eye gaze</source>
        <extracomment>How someone plays, with an eye tracker or a head mouse.</extracomment>
        <translation>بِالنَّظَرِ</translation>
    </message>
    <message>
        <source>How do they all play?</source>
        <extracomment>Above six pictures, for a whole class.</extracomment>
        <translation>كَيْفَ يَلْعَبُ الْجَمِيعُ؟</translation>
    </message>
    <message>
        <source>How does this person play?</source>
        <extracomment>Above six pictures, for a person who has no name yet.</extracomment>
        <translation>كَيْفَ يَلْعَبُ هَذَا الشَّخْصُ؟</translation>
    </message>
    <message>
        <source>How does {player} play?</source>
        <extracomment>Above six pictures: &quot;How does Mia play?&quot;</extracomment>
        <translation>مَا طَرِيقَةُ لَعِبِ {player}؟</translation>
    </message>
    <message>
        <source>Plays on their own phone or tablet</source>
        <extracomment>A check box.</extracomment>
        <translation>اللَّعِبُ عَلَى هَاتِفٍ أَوْ جِهَازٍ لَوْحِيٍّ خَاصٍّ</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>The number of a game: &quot;Deal 4711&quot;.</extracomment>
        <translation>التَّوْزِيعَةُ {deal}</translation>
    </message>
</context>
</TS>
