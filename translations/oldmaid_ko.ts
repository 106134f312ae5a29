<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Brief</name>
    <message>
        <source>Your pairs: {cards:many}.</source>
        <extracomment>The brief style has as few words as will do: &quot;Your pairs: fives and kings.&quot;</extracomment>
        <translation>내려놓은 카드: {cards:pair}.</translation>
    </message>
    <message>
        <source>{player}: {cards:many}.</source>
        <extracomment>The pairs that someone puts down: &quot;Rose: fives and kings.&quot;</extracomment>
        <translation>{player}: {cards:pair}.</translation>
    </message>
    <message>
        <source>Your turn. {giver} has {count}.</source>
        <extracomment>How many cards there are to pick from: &quot;Your turn. Rose has six.&quot;</extracomment>
        <translation>차례가 왔어요. {giver}, {count:native} 장.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. {giver} has {count}.</source>
        <extracomment>&quot;Mia&apos;s turn. Rose has six.&quot;</extracomment>
        <translation>{taker:fond} 차례. {giver}, {count:native} 장.</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>The card that you take: &quot;You get the seven of clubs.&quot;</extracomment>
        <translation>뽑은 카드, {card}.</translation>
    </message>
    <message>
        <source>{taker} from {giver}.</source>
        <extracomment>Who takes a card from whom: &quot;Walt from June.&quot;</extracomment>
        <translation>{taker:fond:subject} {giver:fond}에게서 한 장.</translation>
    </message>
    <message>
        <source>Card {place}.</source>
        <extracomment>On Easy, the place of the card that was taken: &quot;Card three.&quot;</extracomment>
        <translation>{place:nth} 카드.</translation>
    </message>
    <message>
        <source>With card {partner}.</source>
        <extracomment>On Easy, the place of the other card of a pair: &quot;With card one.&quot;</extracomment>
        <translation>{partner:nth} 카드와 짝.</translation>
    </message>
    <message>
        <source>{card:Many}.</source>
        <extracomment>The pair that a draw makes: &quot;Fours.&quot;</extracomment>
        <translation>{card:many} 한 쌍.</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>The system library {library} is missing. On Debian or Ubuntu, run: sudo apt install {package}</source>
        <extracomment>On the command line. {library} and {package} are file names. Leave the command as it is.</extracomment>
        <translation>시스템 라이브러리가 없어요: {library}. 데비안이나 우분투에서는 다음 명령을 실행하세요: sudo apt install {package}</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start the game from a desktop, or set DISPLAY.</source>
        <extracomment>On the command line. Leave DISPLAY as it is.</extracomment>
        <translation>창을 띄울 화면이 없어요. 데스크톱에서 게임을 시작하거나 DISPLAY 변수를 설정하세요.</translation>
    </message>
    <message>
        <source>Window: the display and its libraries are there.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>창: 화면과 필요한 라이브러리가 모두 있어요.</translation>
    </message>
    <message>
        <source>Sound: none was found. Plug in a speaker or headphones, and look at the computer&apos;s sound settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>소리: 장치를 찾지 못했어요. 스피커나 헤드폰을 연결하고 컴퓨터의 소리 설정을 확인하세요.</translation>
    </message>
    <message>
        <source>Sound: the voice does not answer. If it stays so, install the game again.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>소리: 목소리가 응답하지 않아요. 계속 그러면 게임을 다시 설치하세요.</translation>
    </message>
    <message>
        <source>Sound: still checking.</source>
        <extracomment>A line of the check-up, for a moment.</extracomment>
        <translation>소리: 확인하고 있어요.</translation>
    </message>
    <message>
        <source>Sound: it works.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>소리: 잘 나와요.</translation>
    </message>
    <message>
        <source>Voices for {language}: {count}.</source>
        <extracomment>A line of the check-up: &quot;Voices for Français: 3.&quot;</extracomment>
        <translation>{language} 목소리: {count:digits}개.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Install espeak-ng.</source>
        <extracomment>A line of the check-up. espeak-ng is a program&apos;s name.</extracomment>
        <translation>{language} 목소리: 없어요. espeak-ng 프로그램을 설치하세요.</translation>
    </message>
    <message>
        <source>Voices for {language}: none. Add one in the computer&apos;s speech settings.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>{language} 목소리: 없어요. 컴퓨터의 음성 설정에서 추가하세요.</translation>
    </message>
    <message>
        <source>Screen reader: one is running. If that is wrong, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>스크린 리더: 켜져 있어요. 그렇지 않다면 F2 키를 누르세요.</translation>
    </message>
    <message>
        <source>Screen reader: none is running. If you do use one, press F2.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>스크린 리더: 꺼져 있어요. 쓰고 있다면 F2 키를 누르세요.</translation>
    </message>
    <message>
        <source>Fonts: install one for {languages}, such as one of the Noto fonts.</source>
        <extracomment>A line of the check-up. {languages} is like &quot;Thai, Hindi&quot;.</extracomment>
        <translation>글꼴: {languages} 글꼴을 설치하세요. Noto 글꼴 등을 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>Fonts: every language can be shown.</source>
        <extracomment>A line of the check-up.</extracomment>
        <translation>글꼴: 모든 언어를 표시할 수 있어요.</translation>
    </message>
    <message>
        <source>Saving: it works, in {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>저장: 잘돼요. 저장 위치: {folder}</translation>
    </message>
    <message>
        <source>Saving: nothing can be written. Make room on the disk, or allow writing to {folder}</source>
        <extracomment>A line of the check-up. {folder} is a path.</extracomment>
        <translation>저장: 아무것도 저장할 수 없어요. 디스크 공간을 비우거나 다음 폴더에 쓰기를 허용하세요: {folder}</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>New Game</source>
        <extracomment>A command.</extracomment>
        <translation>새 놀이</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The people who are in no named group.</extracomment>
        <translation>가족</translation>
    </message>
    <message>
        <source>Phones</source>
        <extracomment>A command: the screen on which phones and tablets join the game.</extracomment>
        <translation>휴대폰</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>A command: the same cards again, from the start.</extracomment>
        <translation>이 판 다시 하기</translation>
    </message>
    <message>
        <source>Deal by Number</source>
        <extracomment>A command: play the deal that has a given number.</extracomment>
        <translation>번호로 판 고르기</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command: the first screen, where you choose who is playing, and a game.</extracomment>
        <translation>처음 화면</translation>
    </message>
    <message>
        <source>Hints and Questions</source>
        <extracomment>A button in the Menu. It leads to Hint, Say My Cards and the like.</extracomment>
        <translation>힌트와 질문</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>A check box: no voice, sounds or music, until it is unchecked or the game is closed.</extracomment>
        <translation>소리 끄기</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>A command: a screen of large buttons for everything else.</extracomment>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command: close the game.</extracomment>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>Take This Card</source>
        <extracomment>A command: take the card that has the focus.</extracomment>
        <translation>이 카드 뽑기</translation>
    </message>
    <message>
        <source>Pick for Me</source>
        <extracomment>A command: take any card, by chance.</extracomment>
        <translation>대신 뽑아 줘</translation>
    </message>
    <message>
        <source>Mix My Cards</source>
        <extracomment>A command: a child shuffles the cards in their hand.</extracomment>
        <translation>내 카드 섞기</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command.</extracomment>
        <translation>잠깐 멈춤</translation>
    </message>
    <message>
        <source>Go On</source>
        <extracomment>A command: end a pause, or show the next move.</extracomment>
        <translation>계속</translation>
    </message>
    <message>
        <source>Skip to End</source>
        <extracomment>A command, for a player who is safe and does not want to watch the others.</extracomment>
        <translation>끝으로 건너뛰기</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command: say where the Old Maid may be.</extracomment>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Say My Cards</source>
        <extracomment>A command.</extracomment>
        <translation>내 카드 듣기</translation>
    </message>
    <message>
        <source>Whose Turn?</source>
        <extracomment>A command.</extracomment>
        <translation>누구 차례?</translation>
    </message>
    <message>
        <source>Count Everyone&apos;s Cards</source>
        <extracomment>A command: say how many cards each player has.</extracomment>
        <translation>남은 카드 수 듣기</translation>
    </message>
    <message>
        <source>Play with a Toy</source>
        <extracomment>A button for a small child who is waiting. Each press plays with another toy.</extracomment>
        <translation>장난감 가지고 놀기</translation>
    </message>
    <message>
        <source>Say the Pairs</source>
        <extracomment>A command: say which pairs are down.</extracomment>
        <translation>나온 짝 듣기</translation>
    </message>
    <message>
        <source>Say Again</source>
        <extracomment>A command: repeat the last sentence.</extracomment>
        <translation>다시 듣기</translation>
    </message>
    <message>
        <source>Previous Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>이전 문장</translation>
    </message>
    <message>
        <source>Next Sentence</source>
        <extracomment>A command.</extracomment>
        <translation>다음 문장</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>A command: show every sentence of this game.</extracomment>
        <translation>놀이 기록</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>A command: larger cards and words.</extracomment>
        <translation>크게</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>A command: smaller cards and words.</extracomment>
        <translation>작게</translation>
    </message>
    <message>
        <source>Speak Faster</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>더 빠르게 말하기</translation>
    </message>
    <message>
        <source>Speak Slower</source>
        <extracomment>A command, for the game&apos;s voice.</extracomment>
        <translation>더 느리게 말하기</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <extracomment>A command.</extracomment>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Add a Natural Voice</source>
        <extracomment>A command.</extracomment>
        <translation>자연스러운 목소리 추가</translation>
    </message>
    <message>
        <source>Change Who Speaks</source>
        <extracomment>A command: hand over between the game&apos;s voice and a screen reader.</extracomment>
        <translation>읽어 주는 방법 바꾸기</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <extracomment>The button that leads to all the settings. Keep it to one short word, like &quot;Parents&quot;.</extracomment>
        <translation>보호자</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>A button on a phone.</extracomment>
        <translation>설정</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>A command: the rules.</extracomment>
        <translation>놀이 방법</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>A command: a short practice game.</extracomment>
        <translation>따라 하기</translation>
    </message>
    <message>
        <source>Check This Computer</source>
        <extracomment>A command: report whether the voice, the sound and saving work.</extracomment>
        <translation>컴퓨터 점검</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>A command: list the keys of the keyboard.</extracomment>
        <translation>단축키</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--deck goes only with --variant pictures</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--deck 옵션은 --variant pictures 옵션과 함께만 쓸 수 있어요</translation>
    </message>
    <message>
        <source>--resume goes on with a game, so it cannot deal one too</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>--resume 옵션은 하던 놀이를 이어 가므로 새 판을 함께 시작할 수 없어요</translation>
    </message>
    <message>
        <source>use --person up to {most} times, with different names</source>
        <extracomment>On the command line. Leave the flag as it is.</extracomment>
        <translation>--person 옵션은 서로 다른 이름으로 {most}번까지 쓸 수 있어요</translation>
    </message>
    <message>
        <source>--people are among --players: use 1 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>--people 인원은 --players 인원에 포함돼요. 1부터 {most}까지 쓰세요</translation>
    </message>
    <message>
        <source>this deck is too short: use more --ranks, or --players from 2 to {most}</source>
        <extracomment>On the command line. Leave the flags as they are.</extracomment>
        <translation>카드가 너무 적어요. --ranks 값을 늘리거나 --players 값을 2부터 {most}까지로 하세요</translation>
    </message>
    <message>
        <source>{value} is not valid; use NAME:LANG:WAY, with a name of up to {most} letters, a language ({languages}) and a way ({ways})</source>
        <extracomment>On the command line. Leave NAME:LANG:WAY as it is. {most} is 20.</extracomment>
        <translation>잘못된 값이에요: {value}. NAME:LANG:WAY 형식으로 이름({most}자까지), 언어({languages}), 놀이 방식({ways})을 쓰세요</translation>
    </message>
    <message>
        <source>{value} is not valid; use HOST:PORT on your home network, like {example}</source>
        <extracomment>On the command line. Leave HOST:PORT as it is.</extracomment>
        <translation>잘못된 값이에요: {value}. 집 네트워크의 주소를 HOST:PORT 형식으로 쓰세요. 예: {example}</translation>
    </message>
    <message>
        <source>Play Old Maid. A flag lasts for one run, and changes no saved setting.</source>
        <extracomment>On the command line.</extracomment>
        <translation>호호 여사 카드놀이를 해요. 옵션은 이번 실행에만 적용되고, 저장된 설정은 바뀌지 않아요.</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <extracomment>On the command line: &quot;2 to 8&quot;.</extracomment>
        <translation>{least}부터 {most}까지</translation>
    </message>
    <message>
        <source>{value} is not valid; use {valid}</source>
        <extracomment>On the command line: &quot;&apos;9&apos; is not valid; use 2 to 8&quot;.</extracomment>
        <translation>잘못된 값이에요: {value}. 쓸 수 있는 값: {valid}</translation>
    </message>
    <message>
        <source>play the deal with this number</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>이 번호의 판으로 시작</translation>
    </message>
    <message>
        <source>how many of the players are people</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>참가자 중 사람의 수</translation>
    </message>
    <message>
        <source>seat a person, with their language and way to play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>언어와 놀이 방식을 정해 한 사람 추가</translation>
    </message>
    <message>
        <source>the address that phones connect to; port 0 picks one</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>휴대폰이 접속할 주소(포트가 0이면 자동 선택)</translation>
    </message>
    <message>
        <source>go on with the saved game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>저장된 놀이 이어 하기</translation>
    </message>
    <message>
        <source>how many play</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>참가자 수</translation>
    </message>
    <message>
        <source>the kind of game</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>놀이 종류</translation>
    </message>
    <message>
        <source>play with a deck (pictures, animals, food, feelings, counting), a folder of pictures or a deck file</source>
        <extracomment>Explains a flag. Leave the names of the decks as they are.</extracomment>
        <translation>카드 세트(pictures, animals, food, feelings, counting), 그림 폴더 또는 세트 파일로 놀기</translation>
    </message>
    <message>
        <source>write the deck to print, and exit</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>인쇄할 카드 세트를 파일로 저장하고 끝내기</translation>
    </message>
    <message>
        <source>the paper to print on</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>인쇄할 용지</translation>
    </message>
    <message>
        <source>printed cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>인쇄할 카드의 크기</translation>
    </message>
    <message>
        <source>how much ink to use</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>잉크 사용량</translation>
    </message>
    <message>
        <source>how many ranks or pictures the deck has</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>카드 세트에 든 숫자나 그림의 가짓수</translation>
    </message>
    <message>
        <source>the side from which a player takes</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>카드를 뽑아 오는 방향</translation>
    </message>
    <message>
        <source>how the animals hold out their cards</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>동물들이 카드를 내미는 방식</translation>
    </message>
    <message>
        <source>the language</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>언어</translation>
    </message>
    <message>
        <source>the colors</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>색상</translation>
    </message>
    <message>
        <source>the size of cards and words</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>카드와 글자 크기</translation>
    </message>
    <message>
        <source>who speaks</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>읽어 주는 방법</translation>
    </message>
    <message>
        <source>how quickly one move follows another</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>놀이가 진행되는 속도</translation>
    </message>
    <message>
        <source>add each sentence to this file</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>모든 문장을 이 파일에 덧붙이기</translation>
    </message>
    <message>
        <source>keep the game&apos;s files in this folder</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>게임 파일을 이 폴더에 보관</translation>
    </message>
    <message>
        <source>report what works on this computer</source>
        <extracomment>Explains a flag.</extracomment>
        <translation>이 컴퓨터에서 되는 기능 점검</translation>
    </message>
    <message>
        <source>{value} is no deck or folder; use a folder, or {valid}</source>
        <extracomment>On the command line. {valid} is a list of names.</extracomment>
        <translation>그런 카드 세트나 폴더가 없어요: {value}. 폴더나 다음 중 하나를 쓰세요: {valid}</translation>
    </message>
</context>
<context>
    <name>Confirm</name>
    <message>
        <source>Your last game is not finished. Start a new one?</source>
        <extracomment>Asked before a new game replaces an unfinished one.</extracomment>
        <translation>지난 놀이가 아직 안 끝났어요. 새로 시작할까요?</translation>
    </message>
    <message>
        <source>Finish That Game</source>
        <extracomment>The answer that keeps the unfinished game.</extracomment>
        <translation>하던 놀이 마저 하기</translation>
    </message>
    <message>
        <source>Some changes are not saved. Quit and lose them?</source>
        <extracomment>Asked before the game closes. The cause is shown under it.</extracomment>
        <translation>저장하지 못한 변경 내용이 있어요. 버리고 끝낼까요?</translation>
    </message>
    <message>
        <source>Yes, Quit</source>
        <extracomment>The answer that closes the game, though something is not saved.</extracomment>
        <translation>네, 끝낼래요</translation>
    </message>
    <message>
        <source>No, Go Back</source>
        <extracomment>The answer that does not remove a person, let a phone join, or quit.
----------
The answer that does not remove a person, or let a phone join.</extracomment>
        <translation>아니요, 돌아갈래요</translation>
    </message>
    <message>
        <source>Yes, Remove</source>
        <extracomment>The answer that removes a person.</extracomment>
        <translation>네, 지울래요</translation>
    </message>
    <message>
        <source>Do you use a screen reader?</source>
        <extracomment>A screen reader is a program for blind people, such as NVDA or JAWS.</extracomment>
        <translation>스크린 리더를 쓰시나요?</translation>
    </message>
    <message>
        <source>If not, press Enter. If you do, press Tab and then Enter.</source>
        <extracomment>Said after &quot;Do you use a screen reader?&quot;. Enter and Tab are keys.</extracomment>
        <translation>쓰지 않으면 Enter 키를 누르세요. 쓰신다면 Tab 키를 누른 다음 Enter 키를 누르세요.</translation>
    </message>
    <message>
        <source>No, Let the Game Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>아니요, 게임 목소리로 들을래요</translation>
    </message>
    <message>
        <source>Yes, Let My Screen Reader Speak</source>
        <extracomment>An answer to &quot;Do you use a screen reader?&quot;.</extracomment>
        <translation>네, 스크린 리더로 들을래요</translation>
    </message>
    <message>
        <source>That is a program for blind people, such as NVDA or JAWS.</source>
        <extracomment>Under the answer &quot;Yes, Let My Screen Reader Speak&quot;.</extracomment>
        <translation>센스리더, NVDA, JAWS 같은 시각장애인용 프로그램이에요.</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>Button {name}</source>
        <extracomment>A game controller&apos;s button. {name} is the letter or number on it.</extracomment>
        <translation>{name} 버튼</translation>
    </message>
    <message>
        <source>Paddle {number}</source>
        <extracomment>One of the extra levers on the back of a game controller.</extracomment>
        <translation>패들 {number}</translation>
    </message>
    <message>
        <source>Direction pad or left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>방향 패드나 왼쪽 스틱</translation>
    </message>
    <message>
        <source>Left stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>왼쪽 스틱</translation>
    </message>
    <message>
        <source>Right stick</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>오른쪽 스틱</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>왼쪽 트리거</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <extracomment>A part of a game controller.</extracomment>
        <translation>오른쪽 트리거</translation>
    </message>
    <message>
        <source>Left shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>왼쪽 숄더 버튼</translation>
    </message>
    <message>
        <source>Right shoulder button</source>
        <extracomment>A part of a game controller, above the trigger.</extracomment>
        <translation>오른쪽 숄더 버튼</translation>
    </message>
</context>
<context>
    <name>DealNumber</name>
    <message>
        <source>Erase</source>
        <extracomment>A button that removes the last digit.</extracomment>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Deal number</source>
        <extracomment>The name of the box in which the number is typed.</extracomment>
        <translation>판 번호</translation>
    </message>
    <message>
        <source>Play This Deal</source>
        <extracomment>A button.</extracomment>
        <translation>이 판 시작</translation>
    </message>
    <message>
        <source>That is not a deal number. Use a whole number from 1 to {most}.</source>
        <extracomment>{most} is 999,999,999.</extracomment>
        <translation>없는 판 번호예요. 1부터 {most}까지의 숫자를 넣어 주세요.</translation>
    </message>
    <message>
        <source>The same number always deals the same cards.</source>
        <extracomment>Above the box in which the number is typed.</extracomment>
        <translation>번호가 같으면 언제나 같은 카드를 받아요.</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Animals</source>
        <extracomment>A deck.</extracomment>
        <translation>동물</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>A deck.</extracomment>
        <translation>음식</translation>
    </message>
    <message>
        <source>Feelings</source>
        <extracomment>A deck of faces: happy, sad and so on.</extracomment>
        <translation>기분</translation>
    </message>
    <message>
        <source>Counting</source>
        <extracomment>A deck in which a numeral pairs with that many things.</extracomment>
        <translation>수 세기</translation>
    </message>
    <message>
        <source>Everyday things</source>
        <extracomment>The deck with an apple, a duck, a house and so on.</extracomment>
        <translation>우리 주변</translation>
    </message>
    <message>
        <source>Our pictures</source>
        <extracomment>The name of a family&apos;s own deck, until they give it one.</extracomment>
        <translation>우리 집 사진</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>First pairs</source>
        <extracomment>The name of an example.</extracomment>
        <translation>처음 나온 짝</translation>
    </message>
    <message>
        <source>You are dealt thirteen cards. Can you spot the pairs?</source>
        <extracomment>Opens an example.</extracomment>
        <translation>카드를 열세 장 받았어요. 짝을 찾아볼까요?</translation>
    </message>
    <message>
        <source>You had three nines. Two of them make a pair, and one stays in your hand.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>숫자 [9=구] 카드가 세 장 있었어요. 두 장은 짝이 되고, 한 장은 손에 남아요.</translation>
    </message>
    <message>
        <source>A pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>짝이 맞을 때</translation>
    </message>
    <message>
        <source>{rose} sits on your left, and holds out six cards. You pick the third one.</source>
        <extracomment>Opens an example. {rose}, {walt} and {june} are the names of the fox, bear and cat.</extracomment>
        <translation>왼쪽에 앉은 {rose:subject} 카드 여섯 장을 내밀어요. 세 번째 카드를 뽑아 볼게요.</translation>
    </message>
    <message>
        <source>You had five cards, and now you have four. Every pair brings you closer to being safe.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>다섯 장이던 카드가 네 장이 됐어요. 짝을 맞출 때마다 통과에 가까워져요.</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The name of an example.</extracomment>
        <translation>짝이 안 맞을 때</translation>
    </message>
    <message>
        <source>You take a card from {rose}. Then {june}, on your right, takes one from you.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>먼저 {rose}의 카드를 한 장 뽑아요. 그다음 오른쪽에 앉은 {june:subject} 한 장을 뽑아 가요.</translation>
    </message>
    <message>
        <source>{june} made no pair, so {june} keeps that queen. If two queens had gone down, the third would be {maid:the}.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>{june:topic} 짝이 안 맞아서 그 퀸을 들고 있어요. 퀸 두 장이 이미 나왔다면 남은 퀸이 {maid:subject} 됐을 거예요.</translation>
    </message>
    <message>
        <source>Skipping</source>
        <extracomment>The name of an example: passing over a player who is out.</extracomment>
        <translation>차례 건너뛰기</translation>
    </message>
    <message>
        <source>{rose} has no cards, and is safe. So you take from {walt} instead.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>{rose:topic} 카드가 없어서 통과했어요. 그러니 대신 {walt}의 카드를 뽑아요.</translation>
    </message>
    <message>
        <source>Everyone skips {rose}, and it is your turn again.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>{rose}의 차례는 건너뛰고, 다시 차례가 왔어요.</translation>
    </message>
    <message>
        <source>The last two</source>
        <extracomment>The name of an example: only two players still have cards.</extracomment>
        <translation>마지막 두 사람</translation>
    </message>
    <message>
        <source>Only you and {walt} still have cards, and it is your turn.</source>
        <extracomment>Opens an example.</extracomment>
        <translation>이제 {walt:and} 둘만 남았고, 차례가 왔어요.</translation>
    </message>
    <message>
        <source>If {walt} had gone first, {walt} might have picked your queen instead.</source>
        <extracomment>Closes an example.</extracomment>
        <translation>{walt:subject} 먼저 뽑았다면 이쪽 퀸을 가져갔을지도 몰라요.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>The button that shows an example&apos;s next step.</extracomment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The button that shows an example&apos;s step before this one.</extracomment>
        <translation>이전</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>The button that leaves an example.</extracomment>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Done</source>
        <extracomment>The button that ends a task.</extracomment>
        <translation>완료</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>여우</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>곰</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>고양이</translation>
    </message>
    <message>
        <source>Dog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>강아지</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>토끼</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>부엉이</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>코끼리</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>An animal that a person can be.</extracomment>
        <translation>개구리</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>The box in which a person&apos;s name is typed, or a picture&apos;s.</extracomment>
        <translation>이름</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A button that removes a person, or a picture.</extracomment>
        <translation>지우기</translation>
    </message>
    <message>
        <source>She</source>
        <extracomment>How a person is spoken of, in languages whose grammar needs it.</extracomment>
        <translation>여자</translation>
    </message>
    <message>
        <source>He</source>
        <extracomment>How a person is spoken of.</extracomment>
        <translation>남자</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>How a person is spoken of: neither as she nor as he.</extracomment>
        <translation>정하지 않음</translation>
    </message>
    <message>
        <source>Call this person</source>
        <extracomment>Before She, He or Neither.</extracomment>
        <translation>성별</translation>
    </message>
    <message>
        <source>Many languages change their words for this.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>성별에 따라 말이 달라지는 언어에서 쓰여요.</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <extracomment>A button.</extracomment>
        <translation>사람 추가</translation>
    </message>
    <message>
        <source>Computer players</source>
        <extracomment>How many animals the computer plays.</extracomment>
        <translation>컴퓨터가 맡는 동물 수</translation>
    </message>
    <message>
        <source>Share one pair of headphones</source>
        <extracomment>A check box.</extracomment>
        <translation>헤드폰 하나를 돌려 쓰기</translation>
    </message>
    <message>
        <source>Take turns with the headphones, to hear your own cards.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>차례마다 헤드폰을 넘겨받아 자기 카드를 소리로 확인해요.</translation>
    </message>
    <message>
        <source>Show everyone&apos;s cards</source>
        <extracomment>A check box.</extracomment>
        <translation>모두의 카드 보여 주기</translation>
    </message>
    <message>
        <source>Everyone sees all the cards, for learning.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>놀이를 배울 수 있게 모든 카드를 함께 봐요.</translation>
    </message>
    <message>
        <source>Animal</source>
        <extracomment>A person&apos;s picture at the table.</extracomment>
        <translation>동물</translation>
    </message>
    <message>
        <source>The same as the game</source>
        <extracomment>A person&apos;s language, when they have none of their own.</extracomment>
        <translation>게임과 같은 언어</translation>
    </message>
    <message>
        <source>That name is too long. Use {most} letters at most.</source>
        <extracomment>{most} is 20.</extracomment>
        <translation>이름이 너무 길어요. {most}자까지 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>Someone else has that name. Choose a different one.</source>
        <extracomment>About a name that another person has.</extracomment>
        <translation>이미 있는 이름이에요. 다른 이름을 정해 주세요.</translation>
    </message>
    <message>
        <source>How to Say the Name</source>
        <extracomment>A button, and its screen: a person&apos;s name is typed as it is pronounced.</extracomment>
        <translation>이름 읽는 법</translation>
    </message>
    <message>
        <source>Type {player} as it sounds, such as Shivawn for Siobhan. Only the voice uses it.</source>
        <extracomment>Above a box to type in. Choose a name that voices get wrong in your language.</extracomment>
        <translation>‘{player}’ 이름을 소리 나는 대로 적어 주세요. Sean 같은 이름은 ‘숀’으로 적어요. 읽어 줄 때만 쓰여요.</translation>
    </message>
    <message>
        <source>The name as it sounds</source>
        <extracomment>The box in which a name is typed as it is pronounced.</extracomment>
        <translation>소리 나는 대로 적은 이름</translation>
    </message>
</context>
<context>
    <name>Focus</name>
    <message>
        <source>on</source>
        <extracomment>Said after the name of a check box that is ticked.</extracomment>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>Said after the name of a check box that is not ticked.</extracomment>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>button</source>
        <extracomment>Said after the name of a button.</extracomment>
        <translation>버튼</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Said after the name of the choice that is in force.</extracomment>
        <translation>선택됨</translation>
    </message>
    <message>
        <source>not chosen</source>
        <extracomment>Said after the name of one choice among several.</extracomment>
        <translation>선택 안 됨</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Said of a list or a text box with nothing in it.</extracomment>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>text box</source>
        <extracomment>Said after the name of a box in which you type.</extracomment>
        <translation>입력 칸</translation>
    </message>
    <message>
        <source>slider</source>
        <extracomment>Said after the name of a control that is moved left and right.</extracomment>
        <translation>슬라이더</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>Classic</source>
        <extracomment>The variant with a queen as the odd card.</extracomment>
        <translation>퀸</translation>
    </message>
    <message>
        <source>One queen is taken out, so one queen is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>퀸 한 장을 빼고 시작해서, 끝에 퀸 한 장이 남아요.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>A variant.</extracomment>
        <translation>그림</translation>
    </message>
    <message>
        <source>Match pictures. The Old Maid has a card of her own.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>같은 그림을 맞춰요. 호호 여사 카드가 따로 있어요.</translation>
    </message>
    <message>
        <source>Color pairs</source>
        <extracomment>A variant.</extracomment>
        <translation>색깔 맞추기</translation>
    </message>
    <message>
        <source>A pair must also match in color. The queen of spades is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>색깔까지 같아야 짝이에요. 스페이드 퀸이 남아요.</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>A variant.</extracomment>
        <translation>조커</translation>
    </message>
    <message>
        <source>All the queens stay in, and one joker is the odd card.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>퀸을 모두 쓰고, 조커 한 장이 끝까지 남아요.</translation>
    </message>
    <message>
        <source>Old Boy</source>
        <extracomment>A variant.</extracomment>
        <translation>껄껄 선생</translation>
    </message>
    <message>
        <source>The jack of spades is the only jack, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>잭은 스페이드 잭 한 장뿐이라 끝까지 남아요.</translation>
    </message>
    <message>
        <source>Old King</source>
        <extracomment>A variant.</extracomment>
        <translation>하하 임금님</translation>
    </message>
    <message>
        <source>The king of spades is the only king, so he is left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>킹은 스페이드 킹 한 장뿐이라 끝까지 남아요.</translation>
    </message>
    <message>
        <source>Hidden card</source>
        <extracomment>A variant.</extracomment>
        <translation>숨은 카드</translation>
    </message>
    <message>
        <source>One card is hidden, so nobody knows which will be left over.</source>
        <extracomment>Explains the variant before it, in one line.</extracomment>
        <translation>한 장을 숨겨 두어서, 어떤 카드가 남을지 아무도 몰라요.</translation>
    </message>
    <message>
        <source>Pictures on the cards</source>
        <extracomment>Animals, food, the family&apos;s own photos and so on.</extracomment>
        <translation>카드 그림</translation>
    </message>
    <message>
        <source>Also name the cards in</source>
        <extracomment>A game option, for someone who is learning a language.</extracomment>
        <translation>카드 이름을 들려줄 외국어</translation>
    </message>
    <message>
        <source>Each card is named again, in a language that you are learning.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>배우고 있는 언어로 카드 이름을 한 번 더 말해 줘요.</translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of card</source>
        <extracomment>The length of the deck, in ranks or pictures: &quot;13 kinds of card&quot;.</extracomment>
        <translation>
            <numerusform>카드 %n가지</numerusform>
        </translation>
    </message>
    <message>
        <source>Only in Little Ones</source>
        <extracomment>When an option is on.</extracomment>
        <translation>꼬마 놀이에서만</translation>
    </message>
    <message>
        <source>In every game</source>
        <extracomment>When an option is on.</extracomment>
        <translation>모든 놀이에서</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>When an option is on.</extracomment>
        <translation>안 함</translation>
    </message>
    <message>
        <source>You had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;.</extracomment>
        <translation>지난번에는 호호 여사 카드가 손에 남았어요.</translation>
    </message>
    <message>
        <source>{player} had the Old Maid last time.</source>
        <extracomment>Under &quot;The loser deals next&quot;: &quot;Walt had the Old Maid last time.&quot;</extracomment>
        <translation>지난번에는 호호 여사 카드가 {player:to} 남았어요.</translation>
    </message>
    <message>
        <source>The loser deals next</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>진 사람이 다음 판 카드 나누기</translation>
    </message>
    <message>
        <source>Whoever ends with the Old Maid wins</source>
        <extracomment>A house rule, as a check box.</extracomment>
        <translation>호호 여사 카드가 남은 사람이 이기기</translation>
    </message>
    <message>
        <source>The others are still safe, so nobody loses.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>다른 사람들도 통과하니까 아무도 지지 않아요.</translation>
    </message>
    <message>
        <source>Size of the deck</source>
        <extracomment>A game option.</extracomment>
        <translation>카드 수</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <extracomment>A game option: which variant.</extracomment>
        <translation>놀이 종류</translation>
    </message>
    <message>
        <source>How tricky the animals are</source>
        <extracomment>A game option: Easy, Normal or Hard.</extracomment>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A level.</extracomment>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>The animals never mix their cards, so you can follow the Old Maid.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>동물들이 카드를 섞지 않아서 호호 여사가 어디 있는지 알 수 있어요.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A level.</extracomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>The animals mix their cards every time.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>동물들이 매번 카드를 섞어요.</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A level.</extracomment>
        <translation>어려움</translation>
    </message>
    <message>
        <source>The animals slide the Old Maid to the place that you pick most.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>동물들이 자주 뽑히는 자리에 호호 여사 카드를 슬쩍 놓아요.</translation>
    </message>
    <message>
        <source>Who you take a card from</source>
        <extracomment>A game option.</extracomment>
        <translation>카드를 뽑는 방향</translation>
    </message>
    <message>
        <source>Take from the left</source>
        <extracomment>A direction.</extracomment>
        <translation>왼쪽 사람에게서 뽑기</translation>
    </message>
    <message>
        <source>Then the player on your right takes from you.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>그다음 오른쪽 사람이 내 카드를 뽑아요.</translation>
    </message>
    <message>
        <source>Take from the right</source>
        <extracomment>A direction.</extracomment>
        <translation>오른쪽 사람에게서 뽑기</translation>
    </message>
    <message>
        <source>Then you hold out your cards to the player on your left.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>그다음 왼쪽 사람에게 내 카드를 내밀어요.</translation>
    </message>
    <message>
        <source>Find your own pairs</source>
        <extracomment>A game option.</extracomment>
        <translation>짝 직접 찾기</translation>
    </message>
    <message>
        <source>After each draw, you look for a pair in your own hand.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>뽑을 때마다 손에 든 카드에서 짝을 직접 찾아요.</translation>
    </message>
    <message>
        <source>Giggles give the Old Maid away</source>
        <extracomment>A game option.</extracomment>
        <translation>동물들의 웃음 힌트</translation>
    </message>
    <message>
        <source>An animal may giggle when you point at her card.</source>
        <extracomment>Explains the option before it.</extracomment>
        <translation>카드를 가리켜 보세요. 동물이 웃으면 호호 여사 카드일지도 몰라요.</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>For grown-ups</source>
        <extracomment>The child lock&apos;s screen, and a button that leads to it.</extracomment>
        <translation>보호자용</translation>
    </message>
    <message>
        <source>{count:Plain} times {other}?</source>
        <extracomment>One of the child lock&apos;s two questions: &quot;Three times seven?&quot;</extracomment>
        <translation>{count} 곱하기 {other:topic}?</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>The button that answers the child lock&apos;s question.</extracomment>
        <translation>잠금 풀기</translation>
    </message>
    <message>
        <source>Enter both answers, one after the other.</source>
        <extracomment>Before the child lock&apos;s two questions.</extracomment>
        <translation>두 문제의 답을 차례대로 이어서 입력하세요.</translation>
    </message>
</context>
<context>
    <name>Hat</name>
    <message>
        <source>A golden crown!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>반짝반짝 황금 왕관!</translation>
    </message>
    <message>
        <source>A party hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>파티 고깔모자!</translation>
    </message>
    <message>
        <source>A pirate hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>해적 모자!</translation>
    </message>
    <message>
        <source>A ring of flowers!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>예쁜 꽃 왕관!</translation>
    </message>
    <message>
        <source>A wizard&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>마법사 모자!</translation>
    </message>
    <message>
        <source>A chef&apos;s hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>요리사 모자!</translation>
    </message>
    <message>
        <source>A cowboy hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>카우보이 모자!</translation>
    </message>
    <message>
        <source>A cap with a propeller!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>프로펠러 모자!</translation>
    </message>
    <message>
        <source>No hat!</source>
        <extracomment>Said as a child dresses their animal.</extracomment>
        <translation>모자 벗기!</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>You have one of the three queens, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>퀸 세 장 중 한 장을 들고 있어요. 어느 퀸이든 {maid:subject} 될 수 있어요.</translation>
    </message>
    <message>
        <source>Three queens are left, and any of them could be {maid:the}.</source>
        <extracomment>A hint.</extracomment>
        <translation>퀸이 세 장 남았어요. 어느 퀸이든 {maid:subject} 될 수 있어요.</translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} each have a queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt each have a queen.&quot;</extracomment>
        <translation>
            <numerusform>카드를 잘 보면 알 수 있어요. {players:to} 퀸이 있어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cards give a clue: {players} have no queen.</source>
        <extracomment>&quot;The cards give a clue: Rose and Walt have no queen.&quot;</extracomment>
        <translation>
            <numerusform>카드를 잘 보면 알 수 있어요. {players:to}는 퀸이 없어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>We don&apos;t know yet who has {maid:the}.</source>
        <extracomment>A hint with nothing to tell.</extracomment>
        <translation>{maid:the:subject} 누구에게 있는지 아직 몰라요.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {maid:the} is with you, or with {players}.</source>
        <extracomment>&quot;The pairs give a clue: the Old Maid is with you, or with Rose or Walt.&quot;</extracomment>
        <translation>나온 짝을 보면, {maid:the:topic} 손에 있거나 {players:to} 있어요.</translation>
    </message>
    <message>
        <source>You don&apos;t have {maid:the}, so {players} must have {maid:her/him}.</source>
        <extracomment>&quot;You don&apos;t have the Old Maid, so Rose must have her.&quot;</extracomment>
        <translation>{maid:the:subject} 손에 없으니까 틀림없이 {players:to} 있어요.</translation>
    </message>
    <message>
        <source>{players} took {maid:the} from you, and still has {maid:her/him}.</source>
        <extracomment>&quot;June took the Old Maid from you, and still has her.&quot;</extracomment>
        <translation>{players:fond:subject} {maid:the:object} 가져가서 아직 들고 있어요.</translation>
    </message>
    <message>
        <source>We watched where {maid:the} went. {players} has {maid:her/him} now.</source>
        <extracomment>&quot;We watched where the Old Maid went. Walt or June has her now.&quot;</extracomment>
        <translation>{maid:the:subject} 어디로 가는지 지켜봤어요. 지금은 {players:to} 있어요.</translation>
    </message>
    <message>
        <source>The pairs give a clue: {players} has {maid:the}.</source>
        <extracomment>&quot;The pairs give a clue: Walt or June has the Old Maid.&quot;</extracomment>
        <translation>나온 짝을 보면, {maid:the:topic} {players:to} 있어요.</translation>
    </message>
    <message>
        <source>The pairs give a clue: one of your cards is {maid:the}.</source>
        <extracomment>A hint in the game with a hidden card.</extracomment>
        <translation>나온 짝을 보면, 손에 든 카드 중 하나가 {maid:is}.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself.</source>
        <extracomment>A hint in the picture deck.</extracomment>
        <translation>{maid:the:topic} 지금 손에 있어요.</translation>
    </message>
    <message>
        <source>You have {maid:the} yourself: it&apos;s {card:your}.</source>
        <extracomment>&quot;You have the Old Maid yourself: it&apos;s your queen of hearts.&quot;</extracomment>
        <translation>{maid:the:topic} 지금 손에 있어요. 바로 {card:is}.</translation>
    </message>
    <message>
        <source>If you pick another queen, you can put yours down.</source>
        <extracomment>A hint for someone who holds one of three queens.</extracomment>
        <translation>퀸을 한 장 더 뽑으면 들고 있는 퀸을 내려놓을 수 있어요.</translation>
    </message>
    <message>
        <source>You can pick any of {giver}&apos;s cards.</source>
        <extracomment>A hint: the Old Maid is not among the cards that are held out.</extracomment>
        <translation>{giver:fond}의 카드는 어느 것을 뽑아도 괜찮아요.</translation>
    </message>
    <message numerus="yes">
        <source>Stay away from cards {places}.</source>
        <extracomment>&quot;Stay away from cards two and three.&quot;</extracomment>
        <translation>
            <numerusform>{places:nth} 카드는 피하세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cards {places} are good ones to pick.</source>
        <extracomment>&quot;Cards one and four are good ones to pick.&quot;</extracomment>
        <translation>
            <numerusform>{places:nth} 카드는 뽑아도 좋아요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch out: {giver} likes to slide {maid:her/him} to the place that you pick most.</source>
        <extracomment>On Hard: &quot;Watch out: Rose likes to slide her to the place that you pick most.&quot;</extracomment>
        <translation>조심하세요. {giver:fond:topic} 자주 뽑히는 자리에 그 카드를 슬쩍 놓곤 해요.</translation>
    </message>
    <message>
        <source>A giggle may be a trick.</source>
        <extracomment>On Hard, where the animals giggle.</extracomment>
        <translation>키득거리는 건 속임수일 수도 있어요.</translation>
    </message>
    <message>
        <source>Point at each card. If {giver} giggles, don&apos;t take that one.</source>
        <extracomment>On Easy, where the animals giggle.</extracomment>
        <translation>카드를 하나씩 가리켜 보세요. {giver:fond:subject} 키득거리면 그 카드는 피하세요.</translation>
    </message>
    <message>
        <source>Pick any card. It&apos;s all luck!</source>
        <extracomment>A hint with nothing to tell about the cards that are held out.</extracomment>
        <translation>아무 카드나 뽑아요. 운에 맡겨 봐요!</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>A card game with large cards that speaks every move.</source>
        <extracomment>On the installer&apos;s first page, under the name of the game.</extracomment>
        <translation>카드가 큼직하고, 놀이 내용을 모두 말로 들려주는 카드놀이예요.</translation>
    </message>
    <message>
        <source>The game is open. Close it, and then try again.</source>
        <extracomment>Shown by the installer, above the buttons Retry and Cancel.</extracomment>
        <translation>게임이 켜져 있어요. 게임을 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>This game needs 64-bit Windows 10 or newer.</source>
        <extracomment>Shown by the installer.</extracomment>
        <translation>이 게임은 64비트 Windows 10 이상에서 할 수 있어요.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Comma</source>
        <extracomment>The name of a key.</extracomment>
        <translation>쉼표</translation>
    </message>
    <message>
        <source>Period</source>
        <extracomment>The name of a key.</extracomment>
        <translation>마침표</translation>
    </message>
    <message>
        <source>Plus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>더하기</translation>
    </message>
    <message>
        <source>Minus</source>
        <extracomment>The name of a key.</extracomment>
        <translation>빼기</translation>
    </message>
    <message>
        <source>Arrows, Home, End or a digit: move along the cards</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>화살표, Home, End, 숫자 키: 카드 사이 이동</translation>
    </message>
    <message>
        <source>Enter or Space: take this card, or go on</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Enter 또는 Space: 이 카드 뽑기 또는 계속</translation>
    </message>
    <message>
        <source>Tab: move to your cards, the buttons and the players</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Tab: 내 카드, 버튼, 참가자로 이동</translation>
    </message>
    <message>
        <source>Escape: stop talking and pause, or go back</source>
        <extracomment>In the list of keys.</extracomment>
        <translation>Esc: 말을 끊고 잠깐 멈춤 또는 뒤로</translation>
    </message>
    <message>
        <source>Ctrl by itself: skip what the voice is saying</source>
        <extracomment>In the list of keys. Keep &quot;Ctrl&quot; as your keyboards have it.</extracomment>
        <translation>컨트롤 키만: 지금 하는 말 건너뛰기</translation>
    </message>
    <message>
        <source>{key}: {command}</source>
        <extracomment>In the list of keys: &quot;P: Pick for Me&quot;.</extracomment>
        <translation>{key}: {command}</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>What a key does.</extracomment>
        <translation>왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>What a key does.</extracomment>
        <translation>오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Change the Keys</source>
        <extracomment>A button in the settings, and the heading of its screen.</extracomment>
        <translation>단축키 바꾸기</translation>
    </message>
    <message>
        <source>The Usual Keys</source>
        <extracomment>A button that undoes every change of keys.</extracomment>
        <translation>원래 키로 되돌리기</translation>
    </message>
    <message>
        <source>Press the key that you want for this.</source>
        <extracomment>Under the name of a command whose key is being changed.</extracomment>
        <translation>이 기능에 쓸 키를 누르세요.</translation>
    </message>
    <message>
        <source>The game needs that key. Press another, or Escape.</source>
        <extracomment>When an arrow, Enter, Tab or a digit is pressed as a new key.</extracomment>
        <translation>게임에 꼭 필요한 키예요. 다른 키나 Esc 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>NaturalVoice</name>
    <message>
        <source>There is no natural voice for this language yet.</source>
        <extracomment>In place of the list of voices.</extracomment>
        <translation>이 언어에는 아직 자연스러운 목소리가 없어요.</translation>
    </message>
    <message>
        <source>Download {name}</source>
        <extracomment>A button. {name} is like &quot;Kokoro&quot;.</extracomment>
        <translation>{name} 내려받기</translation>
    </message>
    <message>
        <source>Stopped. If you try again, a download goes on from where it was.</source>
        <extracomment>After Cancel.</extracomment>
        <translation>멈췄어요. 다시 시도하면 받던 곳부터 이어서 받아요.</translation>
    </message>
    <message>
        <source>The new voice is ready.</source>
        <extracomment>After a voice has been added.</extracomment>
        <translation>새 목소리가 준비됐어요.</translation>
    </message>
    <message>
        <source>The voices cannot be reached. Check the internet, and try again. You can still play.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>목소리를 받아 올 수 없어요. 인터넷 연결을 확인하고 다시 시도하세요. 놀이는 계속할 수 있어요.</translation>
    </message>
    <message>
        <source>The download was damaged, so it was not kept. Please try again.</source>
        <extracomment>After a download that did not work.</extracomment>
        <translation>내려받은 파일이 손상되어 저장하지 않았어요. 다시 시도해 주세요.</translation>
    </message>
    <message>
        <source>The voice could not be saved. The disk may be full.</source>
        <extracomment>After a voice could not be stored.</extracomment>
        <translation>목소리를 저장하지 못했어요. 디스크가 꽉 찼을 수 있어요.</translation>
    </message>
    <message>
        <source>Piper could not be installed. You can still play.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>Piper 프로그램을 설치하지 못했어요. 놀이는 계속할 수 있어요.</translation>
    </message>
    <message>
        <source>Your natural voice is still here, but Piper, which speaks it, must be installed again. That happens when Python changes.</source>
        <extracomment>Piper and Python are programs&apos; names.</extracomment>
        <translation>자연스러운 목소리는 그대로 있지만, 목소리를 내는 Piper 프로그램을 다시 설치해야 해요. Python 버전이 바뀌면 생기는 일이에요.</translation>
    </message>
    <message>
        <source>A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>Follows a sentence about a voice. It names a button and a screen.</extracomment>
        <translation>보호자가 ‘목소리와 소리’에서 ‘자연스러운 목소리 추가’를 누르면 바꿀 수 있어요.</translation>
    </message>
    <message>
        <source>Install Piper</source>
        <extracomment>A button. Piper is a program&apos;s name.</extracomment>
        <translation>Piper 설치</translation>
    </message>
    <message>
        <source>That is not a Piper voice. Choose an .onnx file that has its .onnx.json file beside it.</source>
        <extracomment>Leave the two file endings as they are.</extracomment>
        <translation>Piper 목소리 파일이 아니에요. 같은 폴더에 .onnx.json 파일이 함께 있는 .onnx 파일을 고르세요.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that stops a download.</extracomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which cannot be installed on this computer.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>자연스러운 목소리에는 Piper 프로그램이 필요한데, 이 컴퓨터에는 설치할 수 없어요.</translation>
    </message>
    <message>
        <source>Natural voices need Piper, which does not work with so new a Python. It works with Python {version}.</source>
        <extracomment>Piper and Python are programs&apos; names. {version} is like &quot;3.14&quot;.</extracomment>
        <translation>자연스러운 목소리에는 Piper 프로그램이 필요한데, 이렇게 새로운 Python 버전에서는 작동하지 않아요. Python {version} 버전에서는 작동해요.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}.</source>
        <extracomment>A notice, where no better voice can be had. {language} is like &quot;Français&quot;.</extracomment>
        <translation>이 컴퓨터의 {language} 목소리는 알아듣기 어려워요.</translation>
    </message>
    <message>
        <source>{size} MB from the internet.</source>
        <extracomment>Under the Install Piper button.</extracomment>
        <translation>인터넷에서 {size} MB 내려받아요.</translation>
    </message>
    <message>
        <source>free to use, with credit to its makers</source>
        <extracomment>A voice&apos;s license.</extracomment>
        <translation>만든 이를 밝히면 자유롭게 사용</translation>
    </message>
    <message>
        <source>its makers&apos; own terms</source>
        <extracomment>A voice&apos;s license, when it is none of the usual ones.</extracomment>
        <translation>만든 이가 정한 조건</translation>
    </message>
    <message>
        <source>not for commercial use</source>
        <extracomment>A voice&apos;s license.</extracomment>
        <translation>상업적 사용 불가</translation>
    </message>
    <message>
        <source>{size} MB from the internet. License: {license}.</source>
        <extracomment>About a voice: &quot;64 MB from the internet. License: public domain.&quot;</extracomment>
        <translation>인터넷에서 {size} MB 내려받아요. 라이선스: {license}.</translation>
    </message>
    <message>
        <source>public domain</source>
        <extracomment>A license: free for anyone to use.</extracomment>
        <translation>누구나 자유롭게 사용</translation>
    </message>
    <message>
        <source>A natural voice sounds like a person, and is easier to follow.</source>
        <extracomment>Above the voices that can be downloaded.</extracomment>
        <translation>자연스러운 목소리는 사람 목소리 같아서 알아듣기 더 쉬워요.</translation>
    </message>
    <message>
        <source>You have a natural voice already. You can add another.</source>
        <extracomment>Above any other voices that can be downloaded.</extracomment>
        <translation>자연스러운 목소리가 이미 있어요. 다른 목소리도 추가할 수 있어요.</translation>
    </message>
    <message>
        <source>This natural voice is too slow for this computer.</source>
        <extracomment>A notice. A sentence about where to add another voice follows.</extracomment>
        <translation>이 자연스러운 목소리는 이 컴퓨터에서 너무 느려요.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <extracomment>A button that turns down a download.</extracomment>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Downloading {name}: {percent}%. You can play meanwhile.</source>
        <extracomment>&quot;Downloading Kokoro: 25%. You can play meanwhile.&quot;</extracomment>
        <translation>{name} 내려받는 중: {percent}%. 그동안 놀이를 할 수 있어요.</translation>
    </message>
    <message>
        <source>Installing Piper, which speaks the voice. You can play meanwhile.</source>
        <extracomment>Piper is a program&apos;s name.</extracomment>
        <translation>목소리를 내는 Piper 프로그램을 설치하고 있어요. 그동안 놀이를 할 수 있어요.</translation>
    </message>
    <message>
        <source>not stated</source>
        <extracomment>In place of a license, where the voice&apos;s makers name none.</extracomment>
        <translation>표시 없음</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Your screen reader speaks now. Press F2 for the game&apos;s voice.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>이제 스크린 리더가 읽어 줘요. 게임 목소리로 바꾸려면 F2 키를 누르세요.</translation>
    </message>
    <message>
        <source>The game&apos;s voice speaks now. Press F2 for your screen reader.</source>
        <extracomment>Said by both voices after the F2 key.</extracomment>
        <translation>이제 게임 목소리가 읽어 줘요. 스크린 리더로 바꾸려면 F2 키를 누르세요.</translation>
    </message>
    <message>
        <source>No speaker or headphones were found, so the game shows its words instead.</source>
        <extracomment>A notice.</extracomment>
        <translation>스피커나 헤드폰을 찾지 못해서 말 대신 글로 보여 줘요.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so the game shows its words instead. You can add one in the computer&apos;s speech settings.</source>
        <extracomment>A notice. &quot;This language&quot; is the one that you are translating into.</extracomment>
        <translation>이 컴퓨터에는 한국어 목소리가 없어서 말 대신 글로 보여 줘요. 컴퓨터의 음성 설정에서 추가할 수 있어요.</translation>
    </message>
    <message>
        <source>This computer has no voice installed, so the game shows its words instead. On Linux, install espeak-ng.</source>
        <extracomment>A notice. espeak-ng is a program&apos;s name.</extracomment>
        <translation>이 컴퓨터에는 설치된 목소리가 없어서 말 대신 글로 보여 줘요. 리눅스에서는 espeak-ng 프로그램을 설치하세요.</translation>
    </message>
    <message>
        <source>The voice has stopped, so the game shows its words until it is back.</source>
        <extracomment>A notice.</extracomment>
        <translation>목소리가 멈췄어요. 다시 나올 때까지 글로 보여 줘요.</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been kept as {file}, and you can play on.</source>
        <extracomment>A notice. {file} is like &quot;settings.damaged-1.json&quot;.</extracomment>
        <translation>저장된 파일 하나가 손상되어 {file} 파일로 따로 보관했어요. 놀이는 계속할 수 있어요.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer version of the game, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>{file} 파일은 더 새로운 버전의 게임에서 만든 것이라 그대로 두었어요.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read, so it is left as it is.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>{file} 파일을 읽을 수 없어서 그대로 두었어요.</translation>
    </message>
    <message>
        <source>Another program or computer has changed {file}. Nothing can be saved in it until the game is opened again.</source>
        <extracomment>A notice. {file} is like &quot;people.json&quot;.</extracomment>
        <translation>다른 프로그램이나 컴퓨터가 {file} 파일을 바꿨어요. 게임을 다시 열 때까지 이 파일에 저장할 수 없어요.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {file}. It may be full or read-only.</source>
        <extracomment>A notice. {file} is a folder&apos;s name.</extracomment>
        <translation>{file} 폴더에 저장할 수 없어요. 꽉 찼거나 읽기 전용일 수 있어요.</translation>
    </message>
    <message>
        <source>The game was already open in another window, so this one cannot save anything.</source>
        <extracomment>A notice.</extracomment>
        <translation>게임이 이미 다른 창에 열려 있어서 이 창에서는 아무것도 저장할 수 없어요.</translation>
    </message>
    <message>
        <source>You can still play.</source>
        <extracomment>After a notice about a file.</extracomment>
        <translation>놀이는 계속할 수 있어요.</translation>
    </message>
    <message>
        <source>That change is not saved.</source>
        <extracomment>A notice, just after a grown-up has changed something. The cause follows.</extracomment>
        <translation>방금 바꾼 내용은 저장되지 않았어요.</translation>
    </message>
    <message>
        <source>Make room on the disk, and the game will try again.</source>
        <extracomment>Follows &quot;It may be full or read-only.&quot;</extracomment>
        <translation>디스크에 공간을 만들면 다시 저장해 볼게요.</translation>
    </message>
    <message>
        <source>{player} has no headphones, so no secret card is said aloud.</source>
        <extracomment>A notice, about a blind player at a table with others.</extracomment>
        <translation>{player:to} 헤드폰이 없어서 비밀 카드는 소리 내어 읽지 않아요.</translation>
    </message>
    <message>
        <source>This computer&apos;s voice is hard to understand in this language: {language}. A grown-up can choose Add a Natural Voice, under Voice and sound.</source>
        <extracomment>A notice. {language} is like &quot;Français&quot;. It names a button and a screen.</extracomment>
        <translation>이 컴퓨터의 {language} 목소리는 알아듣기 어려워요. 보호자가 ‘목소리와 소리’에서 ‘자연스러운 목소리 추가’를 누르면 바꿀 수 있어요.</translation>
    </message>
    <message>
        <source>A setting in {file} was not understood, so its usual value is used.</source>
        <extracomment>A notice. {file} is like &quot;settings.json&quot;.</extracomment>
        <translation>{file} 파일에 알 수 없는 설정이 있어서 그 설정은 기본값을 써요.</translation>
    </message>
    <message>
        <source>Oops, something went wrong, but your game is kept. You can play on, or close the game and open it again.</source>
        <extracomment>A notice after a fault in the program. A child may hear it, so keep it calm.</extracomment>
        <translation>어라, 작은 문제가 생겼어요. 하던 놀이는 그대로 있어요. 계속해도 되고, 게임을 닫았다가 다시 열어도 돼요.</translation>
    </message>
    <message>
        <source>To play in that language, install a font for {language}, such as one of the Noto fonts.</source>
        <extracomment>A notice, shown in English since your language cannot be. {language} is like &quot;Thai&quot;.</extracomment>
        <translation>그 언어로 놀려면 Noto 글꼴 같은 {language} 글꼴을 설치하세요.</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Child lock</source>
        <extracomment>A check box.</extracomment>
        <translation>어린이 잠금</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>언어</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>&quot;150%&quot;</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Size of cards and words</source>
        <extracomment>A setting.</extracomment>
        <translation>카드와 글자 크기</translation>
    </message>
    <message>
        <source>Colors</source>
        <extracomment>A setting: the theme.</extracomment>
        <translation>색상</translation>
    </message>
    <message>
        <source>Who speaks</source>
        <extracomment>A setting.</extracomment>
        <translation>읽어 주는 방법</translation>
    </message>
    <message>
        <source>My screen reader</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>내 스크린 리더</translation>
    </message>
    <message>
        <source>Nobody: words on the screen only</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>읽지 않고 글로만 보기</translation>
    </message>
    <message>
        <source>How much the game says</source>
        <extracomment>A setting: how much the game says.</extracomment>
        <translation>말해 주는 정도</translation>
    </message>
    <message>
        <source>For a small child</source>
        <extracomment>How much the game says.</extracomment>
        <translation>어린아이에게 맞게</translation>
    </message>
    <message>
        <source>Whole sentences</source>
        <extracomment>How much the game says.</extracomment>
        <translation>문장으로 자세히</translation>
    </message>
    <message>
        <source>Brief</source>
        <extracomment>How much the game says.</extracomment>
        <translation>짧게</translation>
    </message>
    <message>
        <source>Braille</source>
        <extracomment>How much the game says: the shortest, for a braille display.</extracomment>
        <translation>점자</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>A setting and its value: &quot;Size of cards and words: 150%&quot;.</extracomment>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>A choice that leaves it to the game.</extracomment>
        <translation>자동</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>The value of a setting that is not in use.</extracomment>
        <translation>끔</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <extracomment>A fraction: &quot;1.5 seconds&quot;.</extracomment>
        <translation>{number}초</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <extracomment>A whole number: &quot;2 seconds&quot;.</extracomment>
        <translation>
            <numerusform>%n초</numerusform>
        </translation>
    </message>
    <message>
        <source>{number} words a minute</source>
        <extracomment>How fast the voice speaks: &quot;150 words a minute&quot;.</extracomment>
        <translation>1분에 {number}단어</translation>
    </message>
    <message>
        <source>Voice: {language}</source>
        <extracomment>A setting. {language} is like &quot;Français&quot;.</extracomment>
        <translation>목소리: {language}</translation>
    </message>
    <message>
        <source>Full screen. Leaving it or changing settings takes a grown-up.</source>
        <extracomment>Explains the child lock.</extracomment>
        <translation>전체 화면이 되고, 나가거나 설정을 바꾸려면 보호자가 필요해요.</translation>
    </message>
    <message numerus="yes">
        <source>%n more games</source>
        <extracomment>How many more games may be played: &quot;3 more games&quot;.</extracomment>
        <translation>
            <numerusform>%n판 더</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>A choice of how many more games may be played.</extracomment>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>Games left today</source>
        <extracomment>A setting: how many more games a child may play.</extracomment>
        <translation>오늘 남은 판 수</translation>
    </message>
    <message>
        <source>Then the animals say goodbye. Tomorrow there is no limit.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>다 하면 동물들이 작별 인사를 해요. 내일은 제한이 풀려요.</translation>
    </message>
    <message>
        <source>The usual voice</source>
        <extracomment>The voice that the game chooses by itself.</extracomment>
        <translation>기본 목소리</translation>
    </message>
    <message>
        <source>My cards, at a table with others</source>
        <extracomment>A setting: who can see a person&apos;s cards.</extracomment>
        <translation>여럿이 할 때 내 카드</translation>
    </message>
    <message>
        <source>Hidden until the others look away</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>다른 사람들이 고개를 돌릴 때까지 숨기기</translation>
    </message>
    <message>
        <source>Shown to everyone on my turn</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>내 차례에 모두에게 보여 주기</translation>
    </message>
    <message>
        <source>Spoken, and never shown</source>
        <extracomment>Where a person&apos;s cards are.</extracomment>
        <translation>보여 주지 않고 말로만 알려 주기</translation>
    </message>
    <message>
        <source>A color for each suit</source>
        <extracomment>A check box: spades, hearts, diamonds and clubs each get their own color.</extracomment>
        <translation>카드 무늬마다 다른 색 쓰기</translation>
    </message>
    <message>
        <source>Animate cards and animals</source>
        <extracomment>A check box: animation.</extracomment>
        <translation>카드와 동물의 움직임 효과</translation>
    </message>
    <message>
        <source>Use the system&apos;s font</source>
        <extracomment>A check box.</extracomment>
        <translation>컴퓨터 기본 글꼴 쓰기</translation>
    </message>
    <message>
        <source>Short sentences, and the Little Ones screen.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>짧은 문장으로 말하고 꼬마 놀이 화면을 써요.</translation>
    </message>
    <message>
        <source>Brief, with short card names such as 7c.</source>
        <extracomment>Explains the choice before it. Write the seven of clubs as in the braille style.</extracomment>
        <translation>짧게 말하고, 카드도 ‘클7’처럼 짧게 써요.</translation>
    </message>
    <message>
        <source>Not plugged in</source>
        <extracomment>Stands for chosen headphones that the computer cannot find just now.</extracomment>
        <translation>연결 안 됨</translation>
    </message>
    <message>
        <source>My own headphones</source>
        <extracomment>A setting: which sound device a blind player has to themselves.</extracomment>
        <translation>내 헤드폰</translation>
    </message>
    <message>
        <source>At a table with others, your cards are said only here.</source>
        <extracomment>Explains the setting before it.</extracomment>
        <translation>여럿이 할 때 내 카드는 이 헤드폰으로만 알려 줘요.</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>말하는 속도</translation>
    </message>
    <message>
        <source>As few words as possible, for practiced listeners.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>듣기에 익숙한 분을 위해 꼭 필요한 말만 해요.</translation>
    </message>
    <message>
        <source>Say my cards in the room</source>
        <extracomment>A command and a check box, for a blind player at a table with others.</extracomment>
        <translation>내 카드를 스피커로 말하기</translation>
    </message>
    <message>
        <source>Only with no headphones. Everyone will hear them.</source>
        <extracomment>Explains the check box before it.</extracomment>
        <translation>헤드폰이 없을 때만 써요. 모두에게 들려요.</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <extracomment>A check box: mono sound, in place of stereo.</extracomment>
        <translation>양쪽 귀에 같은 소리</translation>
    </message>
    <message>
        <source>Remind me when it is my turn</source>
        <extracomment>A check box: the game says a kind word if you have not moved for a while.</extracomment>
        <translation>내 차례를 잊으면 알려 주기</translation>
    </message>
    <message>
        <source>Say the names of buttons</source>
        <extracomment>A check box: the game&apos;s voice names each button and card that you move to.</extracomment>
        <translation>버튼 이름 읽어 주기</translation>
    </message>
    <message>
        <source>A screen reader if one is running, and otherwise the game.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>스크린 리더가 켜져 있으면 스크린 리더가, 아니면 게임이 읽어요.</translation>
    </message>
    <message>
        <source>The game&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>게임 목소리</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <extracomment>A setting.</extracomment>
        <translation>목소리 크기</translation>
    </message>
    <message>
        <source>Volume of the sounds</source>
        <extracomment>A setting: the short chimes for a pair, your turn and so on.</extracomment>
        <translation>효과음 크기</translation>
    </message>
    <message>
        <source>Music in Little Ones</source>
        <extracomment>A check box. Little Ones is the game for the youngest children.</extracomment>
        <translation>꼬마 놀이의 배경 음악</translation>
    </message>
    <message>
        <source>Pace of the game</source>
        <extracomment>A setting: how quickly one move follows another.</extracomment>
        <translation>놀이 속도</translation>
    </message>
    <message>
        <source>Step by step</source>
        <extracomment>A pace.</extracomment>
        <translation>한 단계씩</translation>
    </message>
    <message>
        <source>The game waits for you after each move.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>한 번 움직일 때마다 멈추고 기다려요.</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A pace.</extracomment>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>pace</comment>
        <extracomment>A pace.</extracomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A pace.</extracomment>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>A pace.</extracomment>
        <translation>곧바로</translation>
    </message>
    <message>
        <source>Straight on to your next turn.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>다음 내 차례로 바로 넘어가요.</translation>
    </message>
    <message>
        <source>One switch</source>
        <extracomment>A choice.</extracomment>
        <translation>스위치 한 개</translation>
    </message>
    <message>
        <source>The highlight moves by itself, and a press chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>선택 표시가 저절로 움직이고, 스위치를 누르면 골라요.</translation>
    </message>
    <message>
        <source>Two switches</source>
        <extracomment>A choice.</extracomment>
        <translation>스위치 두 개</translation>
    </message>
    <message>
        <source>One moves the highlight, and the other chooses.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>하나로 선택 표시를 옮기고, 다른 하나로 골라요.</translation>
    </message>
    <message>
        <source>What the switch can choose</source>
        <extracomment>A setting: where the ring stops, for a player with a switch.</extracomment>
        <translation>스위치로 고를 수 있는 것</translation>
    </message>
    <message>
        <source>Only cards</source>
        <extracomment>A choice.</extracomment>
        <translation>카드만</translation>
    </message>
    <message>
        <source>Switches (big buttons)</source>
        <extracomment>A setting, for players who use one or two large buttons in place of a keyboard.</extracomment>
        <translation>스위치(큰 버튼)</translation>
    </message>
    <message>
        <source>No press can go wrong. Wait, and the Menu is offered.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>잘못 누를 걱정이 없어요. 기다리면 ‘메뉴’도 고를 수 있어요.</translation>
    </message>
    <message>
        <source>Any card, with no choosing</source>
        <extracomment>A choice.</extracomment>
        <translation>아무 카드나</translation>
    </message>
    <message>
        <source>The highlight stands still, and any press takes a card.</source>
        <extracomment>Explains the choice before it, in one line.</extracomment>
        <translation>선택 표시가 움직이지 않고, 누르기만 하면 한 장을 뽑아요.</translation>
    </message>
    <message>
        <source>Cards and buttons</source>
        <extracomment>A choice.</extracomment>
        <translation>카드와 버튼</translation>
    </message>
    <message>
        <source>Time on each card</source>
        <extracomment>A setting: how long the highlight stays at each stop, with one switch.</extracomment>
        <translation>카드마다 머무는 시간</translation>
    </message>
    <message>
        <source>How long to hold the switch</source>
        <extracomment>A setting: a shorter press of a switch does not count.</extracomment>
        <translation>스위치를 누르고 있어야 하는 시간</translation>
    </message>
    <message>
        <source>What I play with</source>
        <extracomment>A setting: which devices are a person&apos;s, at a table with others.</extracomment>
        <translation>내가 쓰는 입력 장치</translation>
    </message>
    <message>
        <source>The mouse or touch</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>마우스나 터치</translation>
    </message>
    <message>
        <source>The keyboard</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>키보드</translation>
    </message>
    <message>
        <source>Hold the pointer still to click</source>
        <extracomment>A setting: holding the pointer still on something presses it.</extracomment>
        <translation>포인터를 가만히 두면 클릭</translation>
    </message>
    <message>
        <source>How long to ignore a second press</source>
        <extracomment>A setting: for how long a second press is taken for a slip.</extracomment>
        <translation>연달아 눌러도 무시하는 시간</translation>
    </message>
    <message>
        <source>Any free mouse, keyboard or controller</source>
        <extracomment>What a person moves with.</extracomment>
        <translation>남는 마우스, 키보드, 컨트롤러 모두</translation>
    </message>
    <message>
        <source>Use letter keys as shortcuts</source>
        <extracomment>A check box: keys such as H and P.</extracomment>
        <translation>글자 키를 단축키로 쓰기</translation>
    </message>
    <message>
        <source>For whoever is playing now: {players}</source>
        <extracomment>Above settings that each person has for themselves. {players} is like &quot;Mia and Leo&quot;.</extracomment>
        <translation>지금 놀이하는 사람에게 적용: {players}</translation>
    </message>
    <message>
        <source>Grows with the child</source>
        <extracomment>The usual choice for the setting &quot;Size of Little Ones&quot;: the game starts small, and grows.</extracomment>
        <translation>아이에 맞춰 늘리기</translation>
    </message>
    <message>
        <source>Size of Little Ones</source>
        <extracomment>A setting: how many pairs the small children&apos;s game has. Use your name for that game.</extracomment>
        <translation>꼬마 놀이의 카드 수</translation>
    </message>
</context>
<context>
    <name>OwnDeck</name>
    <message>
        <source>A deck needs at least three pictures to pair. Add more.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>짝을 맞출 그림이 적어도 세 장 필요해요. 그림을 더 넣어 주세요.</translation>
    </message>
    <message>
        <source>Only thirteen are played, so the rest are left out.</source>
        <extracomment>About a family&apos;s own deck.</extracomment>
        <translation>그림은 열세 장만 쓰고, 나머지는 빠져요.</translation>
    </message>
    <message>
        <source>No pictures were found there.</source>
        <extracomment>When a folder or a zip has none.</extracomment>
        <translation>그곳에서 그림을 찾지 못했어요.</translation>
    </message>
    <message>
        <source>That is too large, or something in it is. Limit: {limit}.</source>
        <extracomment>About a deck file, a zip or a folder. {limit} is like &quot;100 MB&quot; or &quot;5000 files&quot;.</extracomment>
        <translation>전체 크기나 안에 든 것이 너무 커요. 한도: {limit}.</translation>
    </message>
    <message>
        <source>{number} files</source>
        <extracomment>A limit. The number is 5000 or 50000.</extracomment>
        <translation>파일 {number}개</translation>
    </message>
    <message>
        <source>{number} KB</source>
        <extracomment>A limit, in kilobytes.</extracomment>
        <translation>{number} [KB=킬로바이트]</translation>
    </message>
    <message>
        <source>{number} MB</source>
        <extracomment>A limit, in megabytes.</extracomment>
        <translation>{number} MB</translation>
    </message>
    <message>
        <source>{number} megapixels</source>
        <extracomment>A limit. The number is 2, 20, 70 or 210.</extracomment>
        <translation>{number} 메가픽셀</translation>
    </message>
    <message>
        <source>{number} MB of memory</source>
        <extracomment>A limit on what reading one picture may take.</extracomment>
        <translation>메모리 {number} MB</translation>
    </message>
    <message>
        <source>This could not be read as a picture: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>그림으로 읽을 수 없는 파일이에요: {names}.</translation>
    </message>
    <message>
        <source>This is too large: {names}. Limit: {limit}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;. {limit} is like &quot;70 megapixels&quot;.</extracomment>
        <translation>너무 큰 파일이에요: {names}. 한도: {limit}.</translation>
    </message>
    <message>
        <source>This picture is in the deck already: {names}.</source>
        <extracomment>{names} are files, like &quot;dog.jpg and cat.png&quot;.</extracomment>
        <translation>이미 세트에 있는 그림이에요: {names}.</translation>
    </message>
    <message>
        <source>There is no room for {file} or the pictures after it. A deck keeps {number} at the most.</source>
        <extracomment>{file} is like &quot;dog.jpg&quot;. {number} is 40.</extracomment>
        <translation>{file} 파일부터는 넣을 자리가 없어요. 한 세트에는 그림을 {number}장까지 보관할 수 있어요.</translation>
    </message>
    <message>
        <source>others</source>
        <extracomment>The end of a long list: &quot;dog.jpg, cat.png and others&quot;.</extracomment>
        <translation>그 밖의 것들</translation>
    </message>
    <message>
        <source>That deck is from a newer version of the game.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>더 새로운 버전의 게임에서 만든 카드 세트예요.</translation>
    </message>
    <message>
        <source>That cannot be read. It may be missing, or not yours to open.</source>
        <extracomment>About a file or a folder.</extracomment>
        <translation>읽을 수 없어요. 없어졌거나 열 권한이 없을 수 있어요.</translation>
    </message>
    <message>
        <source>That file is not a deck, or it is damaged. Ask for it again.</source>
        <extracomment>About a deck file from another family.</extracomment>
        <translation>카드 세트 파일이 아니거나 손상됐어요. 다시 보내 달라고 해 보세요.</translation>
    </message>
    <message>
        <source>Play with This Deck</source>
        <extracomment>A button. Little Ones and family games then use the deck too.</extracomment>
        <translation>이 세트로 놀기</translation>
    </message>
    <message>
        <source>It is saved as {file}, in the folder {name}.</source>
        <extracomment>&quot;It is saved as Our pictures.pdf, in the folder Documents.&quot;</extracomment>
        <translation>{name} 폴더에 {file} 파일로 저장했어요.</translation>
    </message>
    <message>
        <source>{file} cannot be written. Its folder may be missing or full.</source>
        <extracomment>{file} is a whole path.</extracomment>
        <translation>{file} 파일을 저장할 수 없어요. 폴더가 없거나 꽉 찼을 수 있어요.</translation>
    </message>
    <message>
        <source>The odd card</source>
        <extracomment>The one card with no partner. A check box, under that picture, and on it in print.</extracomment>
        <translation>한 장뿐인 카드</translation>
    </message>
    <message>
        <source>Recorded name</source>
        <extracomment>In place of the name of a picture, when that is recorded and not typed.</extracomment>
        <translation>녹음한 이름</translation>
    </message>
    <message>
        <source>Name the Pictures</source>
        <extracomment>A button that shows a deck&apos;s pictures one after another, each with a box for its name.</extracomment>
        <translation>그림 이름 짓기</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <extracomment>A button that goes on to name the next picture.</extracomment>
        <translation>다음 그림</translation>
    </message>
    <message>
        <source>One of your pictures</source>
        <extracomment>The screen on which one picture of a family&apos;s own deck is changed.</extracomment>
        <translation>세트에 넣은 그림</translation>
    </message>
    <message>
        <source>It takes the Old Maid&apos;s place.</source>
        <extracomment>Explains the check box &quot;The odd card&quot;.</extracomment>
        <translation>호호 여사 카드 대신 써요.</translation>
    </message>
    <message>
        <source>Put It in the Deck</source>
        <extracomment>A button, for a picture that is left out. The deck&apos;s last picture makes room.</extracomment>
        <translation>세트에 넣기</translation>
    </message>
    <message>
        <source>the picture&apos;s name</source>
        <extracomment>In place of a name: &quot;Press Record, wait a moment, and say: the picture&apos;s name&quot;.</extracomment>
        <translation>그림의 이름</translation>
    </message>
    <message>
        <source>Another picture has that name. Choose a different one.</source>
        <extracomment>About a picture&apos;s name.</extracomment>
        <translation>같은 이름의 그림이 있어요. 다른 이름을 정해 주세요.</translation>
    </message>
    <message>
        <source>What is this picture called?</source>
        <extracomment>Above the box for a picture&apos;s name.</extracomment>
        <translation>이 그림의 이름은 무엇인가요?</translation>
    </message>
    <message>
        <source>Remove this picture? Your own picture files stay.</source>
        <extracomment>Asked before a picture is taken out of a deck.</extracomment>
        <translation>이 그림을 지울까요? 원본 그림 파일은 그대로 남아요.</translation>
    </message>
    <message>
        <source>Choose a picture to name it, or to move it on its card.</source>
        <extracomment>Above the pictures of a family&apos;s own deck.</extracomment>
        <translation>이름을 짓거나 카드 위에서 옮길 그림을 골라 주세요.</translation>
    </message>
    <message>
        <source>Name of the deck</source>
        <extracomment>The box in which a deck&apos;s name is typed.</extracomment>
        <translation>세트 이름</translation>
    </message>
    <message>
        <source>Save a File to Send</source>
        <extracomment>A button that saves the deck as one file, for another family.</extracomment>
        <translation>보낼 파일로 저장</translation>
    </message>
    <message>
        <source>Delete This Deck</source>
        <extracomment>A button.</extracomment>
        <translation>이 세트 삭제</translation>
    </message>
    <message>
        <source>Left out</source>
        <extracomment>Under a picture for which the deck has no room.</extracomment>
        <translation>빠진 그림</translation>
    </message>
    <message>
        <source>No name yet</source>
        <extracomment>Under a picture.</extracomment>
        <translation>아직 이름 없음</translation>
    </message>
    <message>
        <source>Remove the deck {name}? Your own picture files stay.</source>
        <extracomment>{name} is the deck&apos;s.</extracomment>
        <translation>‘{name}’ 세트를 지울까요? 원본 그림 파일은 그대로 남아요.</translation>
    </message>
    <message>
        <source>Open a Deck File</source>
        <extracomment>A button, and the screen of folders that it opens. The file is from another family.</extracomment>
        <translation>세트 파일 열기</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>그림 추가</translation>
    </message>
    <message>
        <source>Use the Checked Pictures</source>
        <extracomment>A button, once some pictures are ticked.</extracomment>
        <translation>고른 그림 쓰기</translation>
    </message>
    <message>
        <source>Use This Whole Folder</source>
        <extracomment>A button, while no picture is ticked.</extracomment>
        <translation>이 폴더 전체 쓰기</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <extracomment>The screen that shows how far a new deck has got.</extracomment>
        <translation>그림 읽는 중</translation>
    </message>
    <message>
        <source>Picture {place} of {count}</source>
        <extracomment>&quot;Picture 3 of 13&quot;</extracomment>
        <translation>그림 {count:digits}장 중 {place:digits}번째</translation>
    </message>
    <message>
        <source>Photos from a Phone</source>
        <extracomment>A button, and the screen with a QR code that it opens.</extracomment>
        <translation>휴대폰 사진 가져오기</translation>
    </message>
    <message>
        <source>Make Your Own Deck</source>
        <extracomment>A button.</extracomment>
        <translation>나만의 세트 만들기</translation>
    </message>
    <message>
        <source>You can also drop pictures on this window.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>그림을 이 창에 끌어다 놓아도 돼요.</translation>
    </message>
    <message>
        <source>The unfinished game will go on with the usual pictures.</source>
        <extracomment>Under the question before a picture or a deck is removed.</extracomment>
        <translation>아직 안 끝난 놀이는 기본 그림으로 이어져요.</translation>
    </message>
    <message>
        <source>The picture on its card</source>
        <extracomment>What a screen reader calls the picture that is being named. A finger can move it.</extracomment>
        <translation>카드 위의 그림</translation>
    </message>
    <message>
        <source>Moved.</source>
        <extracomment>Said after a picture is moved on its card.</extracomment>
        <translation>옮겼어요.</translation>
    </message>
    <message>
        <source>It goes no further.</source>
        <extracomment>Said when a picture cannot be moved or zoomed any more.</extracomment>
        <translation>더는 움직이지 않아요.</translation>
    </message>
    <message>
        <source>Turned.</source>
        <extracomment>Said after a picture is turned on its card.</extracomment>
        <translation>돌렸어요.</translation>
    </message>
    <message>
        <source>Zoom {number}%.</source>
        <extracomment>Said after a picture is zoomed. At 100% it just fills its card.</extracomment>
        <translation>크기 {number}%.</translation>
    </message>
    <message>
        <source>The whole picture shows.</source>
        <extracomment>Said after a picture is zoomed out.</extracomment>
        <translation>그림 전체가 보여요.</translation>
    </message>
    <message>
        <source>Move Left</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Move Right</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Move Up</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move Down</source>
        <extracomment>A button that moves a picture on its card.</extracomment>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <extracomment>A button, for a picture on its card.</extracomment>
        <translation>축소</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>A button that turns a picture by a quarter.</extracomment>
        <translation>회전</translation>
    </message>
    <message>
        <source>Fit or Fill</source>
        <extracomment>A button that changes between showing the whole picture and filling the card.</extracomment>
        <translation>맞추기 또는 채우기</translation>
    </message>
    <message>
        <source>Paste the Picture</source>
        <extracomment>A button, while a picture is on the clipboard.</extracomment>
        <translation>그림 붙여넣기</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <extracomment>After Ctrl+V, with no picture on the clipboard.</extracomment>
        <translation>먼저 그림을 복사해 주세요.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>People</source>
        <extracomment>A page for grown-ups: who plays here.</extracomment>
        <translation>함께하는 사람</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>A page for grown-ups: the rules for the next game.</extracomment>
        <translation>놀이 규칙</translation>
    </message>
    <message>
        <source>Decks and printing</source>
        <extracomment>A page for grown-ups: see the decks, make one of your own pictures, or print one.</extracomment>
        <translation>카드 세트와 인쇄</translation>
    </message>
    <message>
        <source>Voice and sound</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>목소리와 소리</translation>
    </message>
    <message>
        <source>Colors and size</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>색상과 크기</translation>
    </message>
    <message>
        <source>Child lock and limits</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>어린이 잠금과 제한</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>A page for grown-ups.</extracomment>
        <translation>도움말</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Group</source>
        <extracomment>A setting: the family, or a class.</extracomment>
        <translation>그룹</translation>
    </message>
    <message>
        <source>There is room for {most} people in all.</source>
        <extracomment>{most} is 2,000.</extracomment>
        <translation>모두 {most}명까지 등록할 수 있어요.</translation>
    </message>
    <message>
        <source>Our class</source>
        <extracomment>The name that a group gets if none is typed.</extracomment>
        <translation>우리 반</translation>
    </message>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <extracomment>Under the box for the names of a class.</extracomment>
        <translation>이름을 한 줄에 하나씩 입력하거나 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Add a Class</source>
        <extracomment>A button, and its screen. A class of children, or any other group.</extracomment>
        <translation>반 추가</translation>
    </message>
    <message>
        <source>Edit This Group</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>그룹 편집</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <extracomment>The box for the name of a class.</extracomment>
        <translation>그룹 이름</translation>
    </message>
    <message>
        <source>Names to add</source>
        <extracomment>The box for a list of children.</extracomment>
        <translation>추가할 이름</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that puts in a list that was copied from another program.</extracomment>
        <translation>붙여넣기</translation>
    </message>
    <message numerus="yes">
        <source>%n names</source>
        <extracomment>Under the box for a list of names: &quot;24 names&quot;.</extracomment>
        <translation>
            <numerusform>이름 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {name}, and everyone in it?</source>
        <extracomment>{name} is like &quot;Class 2&quot;.</extracomment>
        <translation>‘{name}’ 그룹과 그 안의 이름을 모두 지울까요?</translation>
    </message>
    <message>
        <source>More Settings</source>
        <extracomment>A button on a person&apos;s page, and its screen: the settings that few people need.</extracomment>
        <translation>설정 더 보기</translation>
    </message>
    <message>
        <source>A new player</source>
        <extracomment>The heading of the page on which a person is added.</extracomment>
        <translation>새로 함께할 사람</translation>
    </message>
    <message>
        <source>Remove {player}?</source>
        <extracomment>&quot;Remove Mia?&quot;</extracomment>
        <translation>‘{player}’ 이름을 지울까요?</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>This phone&apos;s voice</source>
        <extracomment>A choice of who speaks.</extracomment>
        <translation>이 휴대폰의 목소리</translation>
    </message>
    <message>
        <source>Hello, {player}!</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>{player}, 반가워요!</translation>
    </message>
    <message>
        <source>This phone says your cards aloud. Headphones keep them secret.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>이 휴대폰은 카드를 소리 내어 읽어요. 헤드폰을 쓰면 비밀을 지킬 수 있어요.</translation>
    </message>
    <message>
        <source>Your seat is open on another phone now.</source>
        <extracomment>On a phone, above the Join button.</extracomment>
        <translation>이 자리는 지금 다른 휴대폰에 열려 있어요.</translation>
    </message>
    <message>
        <source>Type the code that the computer shows under your name.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>컴퓨터 화면에서 이름 아래에 보이는 코드를 입력하세요.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the new one, or type your code.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>이 링크는 이제 쓸 수 없어요. 새 QR 코드를 찍거나 숫자 코드를 입력하세요.</translation>
    </message>
    <message>
        <source>No game has a seat for you yet. This page joins by itself when one does.</source>
        <extracomment>On a phone that belongs to someone who is not playing.</extracomment>
        <translation>아직 자리가 있는 놀이가 없어요. 자리가 생기면 저절로 들어가요.</translation>
    </message>
    <message>
        <source>The game has stopped. Leave this page open for the next one.</source>
        <extracomment>On a phone, when the game at the computer is closed or goes on without phones.</extracomment>
        <translation>놀이가 멈췄어요. 다음 놀이를 위해 이 페이지를 열어 두세요.</translation>
    </message>
    <message>
        <source>That is not the code. Please try again.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>코드가 맞지 않아요. 다시 입력해 주세요.</translation>
    </message>
    <message>
        <source>Joining is locked. Ask a grown-up to open Phones on the computer.</source>
        <extracomment>On a phone, above the box for the code. &quot;Phones&quot; is a screen on the computer.</extracomment>
        <translation>지금은 들어갈 수 없어요. 어른에게 컴퓨터에서 ‘휴대폰’ 화면을 열어 달라고 하세요.</translation>
    </message>
    <message>
        <source>You were not let in this time.</source>
        <extracomment>On a phone, above the box for the code.</extracomment>
        <translation>이번에는 들어가지 못했어요.</translation>
    </message>
    <message>
        <source>Now someone at the computer must let you in.</source>
        <extracomment>On a phone, after the right code.</extracomment>
        <translation>이제 컴퓨터에서 허락해 주면 들어갈 수 있어요.</translation>
    </message>
    <message>
        <source>This game is only for its home network. Use the address that the computer shows.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>이 게임은 같은 집 네트워크에서만 할 수 있어요. 컴퓨터에 보이는 주소를 쓰세요.</translation>
    </message>
    <message>
        <source>Too many pages are open. Close one, and try again.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>열린 페이지가 너무 많아요. 하나를 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>That was too much at once. Please wait a moment.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>한꺼번에 너무 많이 보냈어요. 잠시만 기다려 주세요.</translation>
    </message>
    <message>
        <source>Something went wrong. Reload the page.</source>
        <extracomment>To a device that is turned away.</extracomment>
        <translation>문제가 생겼어요. 페이지를 새로 고쳐 주세요.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off. Use Safari 13, Chrome 80, or anything newer.</source>
        <extracomment>On a phone, in place of the game.</extracomment>
        <translation>이 브라우저는 너무 오래됐거나 JavaScript가 꺼져 있어요. Safari 13, Chrome 80 또는 더 새로운 것을 쓰세요.</translation>
    </message>
    <message>
        <source>You have a seat. The game begins when everyone is here.</source>
        <extracomment>On a phone, before the deal.</extracomment>
        <translation>자리에 앉았어요. 모두 모이면 놀이가 시작돼요.</translation>
    </message>
    <message>
        <source>Your cards are on the computer&apos;s screen now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>카드는 지금 컴퓨터 화면에 있어요.</translation>
    </message>
    <message>
        <source>The computer is playing your cards for now.</source>
        <extracomment>On a phone whose seat was handed over.</extracomment>
        <translation>지금은 컴퓨터가 대신 하고 있어요.</translation>
    </message>
    <message>
        <source>Play on This Phone</source>
        <extracomment>A button on a phone whose seat was handed over.</extracomment>
        <translation>이 휴대폰으로 하기</translation>
    </message>
    <message>
        <source>The game is paused at the computer.</source>
        <extracomment>On a phone, while someone has paused the game at the computer.</extracomment>
        <translation>컴퓨터에서 놀이를 잠깐 멈췄어요.</translation>
    </message>
    <message>
        <source>Tap anywhere to hear the voice.</source>
        <extracomment>On a phone that was reloaded, and speaks only after a tap.</extracomment>
        <translation>아무 데나 누르면 목소리가 들려요.</translation>
    </message>
    <message>
        <source>This browser cannot speak. Open the link in Safari or Chrome.</source>
        <extracomment>On a phone whose browser has no speech, such as the one inside a scanner app.</extracomment>
        <translation>이 브라우저는 말을 못 해요. Safari나 Chrome에서 링크를 여세요.</translation>
    </message>
    <message>
        <source>This phone has no voice for your language. Add one in the phone&apos;s own settings.</source>
        <extracomment>On a phone.</extracomment>
        <translation>이 휴대폰에는 이 언어의 목소리가 없어요. 휴대폰 설정에서 추가하세요.</translation>
    </message>
    <message>
        <source>Connecting to the game. Your cards are safe.</source>
        <extracomment>On a phone that has lost the computer.</extracomment>
        <translation>놀이에 연결하고 있어요. 카드는 그대로 있어요.</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>The one large button on a phone, which takes the player&apos;s seat.</extracomment>
        <translation>들어가기</translation>
    </message>
    <message>
        <source>I Am Not {player}</source>
        <extracomment>A button on a phone that someone else has used before.</extracomment>
        <translation>{player} 아니에요</translation>
    </message>
    <message>
        <source>Code</source>
        <extracomment>The box on a phone in which four digits are typed.</extracomment>
        <translation>코드</translation>
    </message>
    <message>
        <source>The next game begins when everyone is ready.</source>
        <extracomment>On a phone, after Play Again.</extracomment>
        <translation>모두 준비되면 다음 놀이가 시작돼요.</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>We are waiting for {player}&apos;s phone. To go on without it, open Phones.</source>
        <extracomment>A notice at the computer. &quot;Phones&quot; is a button there.</extracomment>
        <translation>{player:fond}의 휴대폰을 기다리고 있어요. 휴대폰 없이 계속하려면 ‘휴대폰’을 누르세요.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button, after something did not work.</extracomment>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>On their phone</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>자기 휴대폰에서</translation>
    </message>
    <message>
        <source>On this screen</source>
        <extracomment>Where a person&apos;s cards are played.</extracomment>
        <translation>이 화면에서</translation>
    </message>
    <message>
        <source>The computer plays for them</source>
        <extracomment>Where a person&apos;s cards are played: the computer picks for them.</extracomment>
        <translation>컴퓨터가 대신 하기</translation>
    </message>
    <message>
        <source>Connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>연결됨</translation>
    </message>
    <message>
        <source>Not connected</source>
        <extracomment>Under a person&apos;s name. It is about their phone.</extracomment>
        <translation>연결 안 됨</translation>
    </message>
    <message>
        <source>Where does {player} play?</source>
        <extracomment>The heading over the three places where a person&apos;s cards can be played.</extracomment>
        <translation>{player:fond:topic} 어디에서 할까요?</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button.</extracomment>
        <translation>새 링크 만들기</translation>
    </message>
    <message>
        <source>The old link stops working, on every phone.</source>
        <extracomment>Explains the button before it.</extracomment>
        <translation>이전 링크는 어느 휴대폰에서도 쓸 수 없게 돼요.</translation>
    </message>
    <message>
        <source>A phone wants to join as {player}. Is it theirs?</source>
        <extracomment>Asked at the computer, once a phone has typed the right code.</extracomment>
        <translation>어떤 휴대폰이 ‘{player}’ 이름으로 들어오려고 해요. 본인 휴대폰이 맞나요?</translation>
    </message>
    <message>
        <source>Yes, Let It In</source>
        <extracomment>The answer that lets a phone join.</extracomment>
        <translation>네, 허락할게요</translation>
    </message>
    <message>
        <source>Put the phone and this computer on the same Wi-Fi.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>휴대폰과 이 컴퓨터를 같은 와이파이에 연결하세요.</translation>
    </message>
    <message>
        <source>Do not use a guest network, since it keeps devices apart.</source>
        <extracomment>Advice, when no phone has connected.</extracomment>
        <translation>게스트 네트워크에서는 기기끼리 연결되지 않으니 쓰지 마세요.</translation>
    </message>
    <message>
        <source>In Windows&apos; Settings, make this Wi-Fi a Private network. Then open Allow an app through Windows Firewall, and check this game or Python.</source>
        <extracomment>Advice, when no phone has connected. Use the names that Windows has in your language.</extracomment>
        <translation>Windows 설정에서 이 와이파이를 개인 네트워크로 바꾸세요. 그다음 Windows 방화벽에서 앱 허용을 열고, 이 놀이나 Python을 선택하세요.</translation>
    </message>
    <message>
        <source>Allow this game through the computer&apos;s firewall.</source>
        <extracomment>Advice, when no phone has connected. &quot;This game&quot; is the program.</extracomment>
        <translation>컴퓨터 방화벽에서 이 놀이를 허용하세요.</translation>
    </message>
    <message>
        <source>If there is a button for Another Address, try it and scan again.</source>
        <extracomment>Advice, when no phone has connected. &quot;Another Address&quot; is a button.</extracomment>
        <translation>‘다른 주소’ 버튼이 있으면 누른 뒤 다시 찍어 보세요.</translation>
    </message>
    <message>
        <source>Phones cannot connect to {address}. It is in use, or not this computer&apos;s.</source>
        <extracomment>{address} is like 192.168.1.20:8642.</extracomment>
        <translation>{address} 주소로는 휴대폰을 연결할 수 없어요. 이미 쓰고 있거나 이 컴퓨터의 주소가 아니에요.</translation>
    </message>
    <message>
        <source>This computer is not on a home network. Connect it to your Wi-Fi, and try again.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>이 컴퓨터가 집 네트워크에 연결되어 있지 않아요. 와이파이에 연결하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>dot</source>
        <extracomment>Said between the numbers of an address, as in 192.168.1.20.</extracomment>
        <translation>점</translation>
    </message>
    <message>
        <source>colon</source>
        <extracomment>Said before the last number of an address, for the sign &quot;:&quot;.</extracomment>
        <translation>콜론</translation>
    </message>
    <message>
        <source>slash</source>
        <extracomment>Said in an address, for the sign &quot;/&quot;.</extracomment>
        <translation>슬래시</translation>
    </message>
    <message>
        <source>My Phone Cannot Connect</source>
        <extracomment>A button, where a phone is to connect.</extracomment>
        <translation>휴대폰이 연결되지 않아요</translation>
    </message>
    <message>
        <source>Another Address</source>
        <extracomment>A button: the computer has several addresses, and a phone may reach only one.</extracomment>
        <translation>다른 주소</translation>
    </message>
    <message>
        <source>Code {digits}</source>
        <extracomment>Under a person&apos;s name: &quot;Code 4 8 2 1&quot;.</extracomment>
        <translation>코드 {digits}</translation>
    </message>
    <message>
        <source>Too many wrong codes were typed. Go back and come here again for new ones.</source>
        <extracomment>On the Phones screen.</extracomment>
        <translation>틀린 코드가 너무 많이 입력됐어요. 뒤로 갔다가 다시 오면 새 코드가 나와요.</translation>
    </message>
    <message>
        <source>Scan each player&apos;s QR code. Or open {address} in the phone&apos;s browser, and type the code.</source>
        <extracomment>{address} is like 192.168.1.20:8642. The square is a QR code.</extracomment>
        <translation>휴대폰 카메라로 각자의 QR 코드를 찍으세요. 또는 휴대폰 브라우저에서 {address} 주소를 열고 숫자 코드를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message>
        <source>Up to {number} photos in a deck, and {limit} for each.</source>
        <extracomment>On a phone, and on the computer. {limit} is like &quot;40 MB&quot;. {number} is 40.</extracomment>
        <translation>사진은 한 세트에 {number}장까지, 한 장에 {limit}까지 넣을 수 있어요.</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <extracomment>On a phone.</extracomment>
        <translation>이 링크는 이제 쓸 수 없어요. 컴퓨터에 나온 QR 코드를 다시 찍으세요.</translation>
    </message>
    <message>
        <source>Photos for your deck</source>
        <extracomment>The heading of the page on a phone.</extracomment>
        <translation>세트에 넣을 사진</translation>
    </message>
    <message>
        <source>Choose Photos</source>
        <extracomment>A button on a phone, which opens its photos or its camera.</extracomment>
        <translation>사진 고르기</translation>
    </message>
    <message>
        <source>Sending…</source>
        <extracomment>On a phone, while photos are on their way.</extracomment>
        <translation>보내는 중…</translation>
    </message>
    <message>
        <source>Finished. Choose more, or go on at the computer.</source>
        <extracomment>On a phone, once its photos have arrived.</extracomment>
        <translation>다 보냈어요. 사진을 더 고르거나 컴퓨터에서 계속하세요.</translation>
    </message>
    <message>
        <source>Added</source>
        <extracomment>On a phone, beside a photo that has arrived.</extracomment>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>Not sent</source>
        <extracomment>On a phone, beside a photo that did not reach the computer.</extracomment>
        <translation>보내지 못함</translation>
    </message>
    <message>
        <source>Scan the QR code with the phone&apos;s camera. Or open {address} in its browser.</source>
        <extracomment>{address} is like 192.168.1.20:8642/12345678.</extracomment>
        <translation>휴대폰 카메라로 QR 코드를 찍으세요. 또는 휴대폰 브라우저에서 {address} 주소를 여세요.</translation>
    </message>
    <message>
        <source>The link has run out.</source>
        <extracomment>In place of the QR code, some minutes later.</extracomment>
        <translation>링크를 쓸 수 있는 시간이 지났어요.</translation>
    </message>
    <message>
        <source>Make a New Link</source>
        <extracomment>A button, once the link has run out.</extracomment>
        <translation>새 링크 만들기</translation>
    </message>
    <message>
        <source>QR code</source>
        <extracomment>What a screen reader calls it.</extracomment>
        <translation>QR 코드</translation>
    </message>
    <message>
        <source>More are coming.</source>
        <extracomment>After &quot;Photos so far: 3.&quot;</extracomment>
        <translation>사진이 더 오고 있어요.</translation>
    </message>
    <message>
        <source>The phone has stopped sending.</source>
        <extracomment>When the rest of a phone&apos;s photos have not come.</extracomment>
        <translation>휴대폰에서 보내기가 멈췄어요.</translation>
    </message>
    <message>
        <source>Photos so far: {number}.</source>
        <extracomment>On the computer, each time that one comes from a phone.</extracomment>
        <translation>지금까지 받은 사진: {number}장.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own seat at the table.</extracomment>
        <translation>나</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs</source>
        <extracomment>&quot;3 pairs&quot;</extracomment>
        <translation>
            <numerusform>%n쌍</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, safe, {pairs}</source>
        <extracomment>&quot;Rose, safe, 3 pairs&quot;</extracomment>
        <translation>{name}, 통과, {pairs}</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, taking a card</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, taking a card&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, 카드 뽑는 중</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}, holding out cards</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs, holding out cards&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}, 카드 내미는 중</translation>
    </message>
    <message>
        <source>{name}, {cards}, {pairs}</source>
        <extracomment>&quot;Rose, 6 cards, 3 pairs&quot;</extracomment>
        <translation>{name}, {cards}, {pairs}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <extracomment>&quot;6 cards&quot;</extracomment>
        <translation>
            <numerusform>%n장</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playroom</name>
    <message>
        <source>The kitchen</source>
        <extracomment>A place to play in.</extracomment>
        <translation>부엌</translation>
    </message>
    <message>
        <source>The garden</source>
        <extracomment>A place to play in.</extracomment>
        <translation>꽃밭</translation>
    </message>
    <message>
        <source>The beach</source>
        <extracomment>A place to play in.</extracomment>
        <translation>바닷가</translation>
    </message>
    <message>
        <source>The moon</source>
        <extracomment>A place to play in.</extracomment>
        <translation>달나라</translation>
    </message>
    <message>
        <source>Press for another animal.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>누르면 다른 동물로 바뀌어요.</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>Print at actual size, on both sides, turning on the long edge. For plain backs, print only the odd pages.</source>
        <extracomment>Above the choices for printing.</extracomment>
        <translation>실제 크기로, 긴 면으로 넘기는 양면 인쇄를 하세요. 뒷면 무늬가 필요 없으면 홀수 페이지만 인쇄하세요.</translation>
    </message>
    <message>
        <source>Print This Deck</source>
        <extracomment>A button, and its screen.</extracomment>
        <translation>이 세트 인쇄</translation>
    </message>
    <message>
        <source>A4</source>
        <extracomment>A size of paper.</extracomment>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>A size of paper, used in North America.</extracomment>
        <translation>레터</translation>
    </message>
    <message>
        <source>Usual, nine to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>보통, 한 면에 아홉 장</translation>
    </message>
    <message>
        <source>Giant, two to a page</source>
        <extracomment>A size of printed card.</extracomment>
        <translation>아주 크게, 한 면에 두 장</translation>
    </message>
    <message>
        <source>Full color</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>컬러</translation>
    </message>
    <message>
        <source>Little ink, to color in</source>
        <extracomment>How much ink to use.</extracomment>
        <translation>잉크 절약, 색칠 놀이용</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>용지</translation>
    </message>
    <message>
        <source>Size of the cards</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>카드 크기</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>A choice for printing.</extracomment>
        <translation>잉크</translation>
    </message>
    <message>
        <source>Make the Pages</source>
        <extracomment>A button that saves a PDF file and opens it.</extracomment>
        <translation>인쇄할 파일 만들기</translation>
    </message>
    <message>
        <source>Mix the cards well, and deal them all out. Keep yours hidden. Two to eight can play.</source>
        <extracomment>The first rule on the printed page.</extracomment>
        <translation>카드를 잘 섞어서 모두 나눠요. 자기 카드는 남에게 보이지 않게 들어요. 두 명부터 여덟 명까지 할 수 있어요.</translation>
    </message>
    <message>
        <source>Before the deal, put one card aside without looking at it.</source>
        <extracomment>A rule on the printed page, for the game with a hidden card.</extracomment>
        <translation>나누기 전에 카드 한 장을 보지 않고 따로 빼 두어요.</translation>
    </message>
    <message>
        <source>In turn, take one card from the next player on your left, without looking. If it makes a pair, put that down too.</source>
        <extracomment>A rule on the printed page.</extracomment>
        <translation>돌아가며 왼쪽 사람의 카드를 보지 않고 한 장 뽑아요. 짝이 맞으면 그 짝도 내려놓아요.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>Sentences</source>
        <extracomment>The name of a list of sentences.</extracomment>
        <translation>문장 목록</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Record the Name</source>
        <extracomment>A button, and its screen: a grown-up says a card&apos;s or a person&apos;s name into the microphone.</extracomment>
        <translation>이름 녹음</translation>
    </message>
    <message>
        <source>Hear It</source>
        <extracomment>A button that says a name, or plays its recording.</extracomment>
        <translation>들어 보기</translation>
    </message>
    <message>
        <source>Press Record, wait a moment, and say: {name}</source>
        <extracomment>&quot;Record&quot; is the button.</extracomment>
        <translation>‘녹음’을 누르고 잠깐 기다린 뒤 이렇게 말하세요: {name}</translation>
    </message>
    <message>
        <source>Listening. Say it now.</source>
        <extracomment>While the microphone is open.</extracomment>
        <translation>듣고 있어요. 지금 말하세요.</translation>
    </message>
    <message>
        <source>It is recorded: {name}</source>
        <extracomment>After recording. The recording itself is played in place of {name}.</extracomment>
        <translation>녹음했어요: {name}</translation>
    </message>
    <message>
        <source>No microphone was found. The game&apos;s own voice will say the name.</source>
        <extracomment>In place of recording.</extracomment>
        <translation>마이크를 찾지 못했어요. 게임 목소리로 이름을 읽을게요.</translation>
    </message>
    <message>
        <source>Nothing was heard. Come closer to the microphone, and try again.</source>
        <extracomment>After recording.</extracomment>
        <translation>아무 소리도 들리지 않았어요. 마이크에 더 가까이 와서 다시 해 보세요.</translation>
    </message>
    <message>
        <source>The microphone gives no sound. Unmute it, and allow it in the privacy settings.</source>
        <extracomment>After recording.</extracomment>
        <translation>마이크에서 소리가 들어오지 않아요. 음소거를 풀고 개인 정보 설정에서 마이크를 허용해 주세요.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button that opens the microphone. It closes by itself when the name has been said.</extracomment>
        <translation>녹음</translation>
    </message>
    <message>
        <source>Erase the Recording</source>
        <extracomment>A button.</extracomment>
        <translation>녹음 지우기</translation>
    </message>
    <message>
        <source>Remove this recording?</source>
        <extracomment>Asked before a recorded name is erased.</extracomment>
        <translation>이 녹음을 지울까요?</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Take one card from a friend.</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>친구의 카드를 한 장 뽑아요.</translation>
    </message>
    <message>
        <source>With no cards left, you are safe!</source>
        <extracomment>Under a picture in How to Play. At most ten words.</extracomment>
        <translation>카드가 다 없어지면 통과예요!</translation>
    </message>
    <message>
        <source>Put down two {card:many} of the same color.</source>
        <extracomment>Under a picture in How to Play: &quot;Put down two sevens of the same color.&quot;</extracomment>
        <translation>색깔이 같은 {card:many} 두 장을 내려놓아요.</translation>
    </message>
    <message>
        <source>Two {card:many} make a pair, so put them down.</source>
        <extracomment>Under a picture in How to Play: &quot;Two ducks make a pair, so put them down.&quot;</extracomment>
        <translation>{card:many} 두 장은 짝이니까 내려놓아요.</translation>
    </message>
    <message>
        <source>Whoever has {maid:the} at the end wins!</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>마지막에 {maid:the:object} 가진 사람이 이겨요!</translation>
    </message>
    <message>
        <source>{maid:The} visits whoever has the last card.</source>
        <extracomment>Under a picture in How to Play. {maid} may also be the Old Boy or the joker.</extracomment>
        <translation>마지막 카드를 가진 사람에게 {maid:subject} 놀러 와요.</translation>
    </message>
    <message numerus="yes">
        <source>With {count} players, you get {few} or {many} cards.</source>
        <extracomment>&quot;With two players, you get twenty-five or twenty-six cards.&quot; {many} sets the plural.</extracomment>
        <translation>
            <numerusform>{count:native} 명이 하면 {few:native} 장이나 {many:native} 장씩 받아요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {count} players, you get {few} cards each.</source>
        <extracomment>&quot;With three players, you get seventeen cards each.&quot; {few} sets the plural.</extracomment>
        <translation>
            <numerusform>{count:native} 명이 하면 {few:native} 장씩 받아요.</numerusform>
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
        <translation>빨간 퀸 두 장은 짝이 되고, 검은 퀸은 스페이드 퀸 한 장뿐이에요.</translation>
    </message>
    <message>
        <source>That game comes from France, where it is called Le Vieux Garçon.</source>
        <extracomment>How to Play, after the variant &quot;Old Boy&quot;. Keep the French name.</extracomment>
        <translation>프랑스에서 온 놀이로, 그곳에서는 ‘르 비외 가르송’이라고 불러요.</translation>
    </message>
    <message>
        <source>Your game follows the classic rules, just as they are told here.</source>
        <extracomment>At the top of How to Play.</extracomment>
        <translation>지금 놀이는 여기에 나오는 ‘퀸’ 규칙 그대로예요.</translation>
    </message>
    <message>
        <source>These pages tell the classic rules. Your game is a little different.</source>
        <extracomment>At the top of How to Play, before the differences.</extracomment>
        <translation>여기에는 ‘퀸’ 규칙이 나와요. 지금 놀이는 조금 달라요.</translation>
    </message>
    <message numerus="yes">
        <source>There are {count} cards of each picture.</source>
        <extracomment>&quot;There are eight cards of each picture.&quot; Always an even number, and more than two.</extracomment>
        <translation>
            <numerusform>그림마다 카드가 {count:native} 장씩 있어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck is shorter: it has {count} kinds of card.</source>
        <extracomment>&quot;The deck is shorter: it has five kinds of card.&quot;</extracomment>
        <translation>
            <numerusform>카드를 줄여서 {count:native} 가지만 써요.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take from the player on your right, and play goes to the left.</source>
        <extracomment>A difference from the classic rules.</extracomment>
        <translation>오른쪽 사람의 카드를 뽑고, 차례는 왼쪽으로 돌아가요.</translation>
    </message>
    <message>
        <source>What you need</source>
        <extracomment>A chapter.</extracomment>
        <translation>준비물</translation>
    </message>
    <message>
        <source>Two to eight people can play. Three or four is best.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>두 명부터 여덟 명까지 할 수 있어요. 서너 명이 가장 좋아요.</translation>
    </message>
    <message>
        <source>Children of five and up can play, and younger ones can try Little Ones.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>다섯 살부터 할 수 있어요. 더 어린 친구는 ‘꼬마 놀이’를 해 보세요.</translation>
    </message>
    <message>
        <source>You need one deck of fifty-two cards.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>쉰두 장짜리 트럼프 카드 한 세트가 필요해요.</translation>
    </message>
    <message>
        <source>A game takes five to ten minutes.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>한 판에 [5=오]분에서 [10=십]분쯤 걸려요.</translation>
    </message>
    <message>
        <source>There is no score to keep.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>점수는 매기지 않아요.</translation>
    </message>
    <message>
        <source>Nobody needs to count cards, or to remember them.</source>
        <extracomment>How to Play, in &quot;What you need&quot;.</extracomment>
        <translation>카드를 세거나 외우지 않아도 돼요.</translation>
    </message>
    <message>
        <source>The aim</source>
        <extracomment>A chapter.</extracomment>
        <translation>놀이 목표</translation>
    </message>
    <message>
        <source>Put down all your cards, two at a time, in pairs.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>짝이 맞는 카드를 두 장씩 내려놓아서 손에 든 카드를 모두 없애요.</translation>
    </message>
    <message>
        <source>One card has no match. That card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>끝까지 남는 카드가 딱 한 장 있어요. 그 카드가 호호 여사예요.</translation>
    </message>
    <message>
        <source>Try not to be the one who has her at the end!</source>
        <extracomment>How to Play, in &quot;The aim&quot;.</extracomment>
        <translation>그 카드가 마지막까지 손에 남지 않게 해 보세요!</translation>
    </message>
    <message>
        <source>Old Maid is also called Pass the Lady.</source>
        <extracomment>How to Play, in &quot;The aim&quot;. Give your own names for the game instead.</extracomment>
        <translation>이 놀이를 흔히 ‘도둑잡기’라고도 불러요.</translation>
    </message>
    <message>
        <source>Make the Old Maid</source>
        <extracomment>A chapter.</extracomment>
        <translation>호호 여사 카드 정하기</translation>
    </message>
    <message>
        <source>Take the queen of clubs out of the deck.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>카드 중에서 클로버 퀸을 빼요.</translation>
    </message>
    <message>
        <source>Now the deck has fifty-one cards.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>이제 카드는 쉰한 장이에요.</translation>
    </message>
    <message>
        <source>That leaves three queens, and any two of them make a pair.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>퀸은 세 장이 남고, 그중 어느 두 장이든 짝이 돼요.</translation>
    </message>
    <message>
        <source>The queen who is left over will be the Old Maid.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>마지막에 남는 퀸이 호호 여사가 돼요.</translation>
    </message>
    <message>
        <source>Nobody knows yet which one that is.</source>
        <extracomment>How to Play, in &quot;Make the Old Maid&quot;.</extracomment>
        <translation>어느 퀸이 남을지는 아직 아무도 몰라요.</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>A chapter.</extracomment>
        <translation>카드 나누기</translation>
    </message>
    <message>
        <source>Shuffle the cards well.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>카드를 잘 섞어요.</translation>
    </message>
    <message>
        <source>One player deals out every card, face down, one at a time.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>한 사람이 카드를 엎어서 한 장씩, 남김없이 나눠 줘요.</translation>
    </message>
    <message>
        <source>Start with the player on the dealer&apos;s left, and keep going left.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>나누는 사람의 왼쪽 사람부터 시작해서 왼쪽으로 돌아가며 줘요.</translation>
    </message>
    <message>
        <source>Pick up your cards, and keep them hidden from the others.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>받은 카드는 다른 사람에게 보이지 않게 들어요.</translation>
    </message>
    <message>
        <source>Some players may get one card more. That&apos;s fine.</source>
        <extracomment>How to Play, in &quot;The deal&quot;.</extracomment>
        <translation>한 장 더 받는 사람이 있어도 괜찮아요.</translation>
    </message>
    <message>
        <source>Put down pairs</source>
        <extracomment>A chapter.</extracomment>
        <translation>짝 내려놓기</translation>
    </message>
    <message>
        <source>A pair is two cards with the same number or letter.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>숫자나 글자가 같은 카드 두 장이 짝이에요.</translation>
    </message>
    <message>
        <source>Suits don&apos;t matter, so the five of hearts goes with the five of clubs.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>무늬는 상관없어요. 하트 [5=오]와 클로버 [5=오]도 짝이에요.</translation>
    </message>
    <message>
        <source>Put all your pairs on the table, face up.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>짝이 맞는 카드는 모두 앞면이 보이게 내려놓아요.</translation>
    </message>
    <message>
        <source>If you have three of a kind, put down two and keep one.</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>같은 카드가 세 장이면 두 장은 내려놓고 한 장은 들고 있어요.</translation>
    </message>
    <message>
        <source>If you have four of a kind, that&apos;s two pairs!</source>
        <extracomment>How to Play, in &quot;Put down pairs&quot;.</extracomment>
        <translation>같은 카드가 네 장이면 두 쌍이에요!</translation>
    </message>
    <message>
        <source>Take turns</source>
        <extracomment>A chapter.</extracomment>
        <translation>돌아가며 뽑기</translation>
    </message>
    <message>
        <source>The player on the dealer&apos;s left goes first.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>카드를 나눈 사람의 왼쪽 사람이 먼저 시작해요.</translation>
    </message>
    <message>
        <source>The player on your left spreads their cards like a fan, with the backs toward you.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>왼쪽 사람은 카드를 부채처럼 펼쳐서 뒷면이 보이게 내밀어요.</translation>
    </message>
    <message>
        <source>On your turn, take one card from the player on your left, without looking.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>차례가 오면 왼쪽 사람의 카드를 보지 않고 한 장 뽑아요.</translation>
    </message>
    <message>
        <source>If it matches one of yours, put the pair down.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>손에 든 카드와 짝이 맞으면 두 장을 내려놓아요.</translation>
    </message>
    <message>
        <source>No two cards in your hand are alike, so a new card can make only one pair.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>손에 든 카드는 모두 서로 다르니까, 새 카드로는 한 쌍만 만들 수 있어요.</translation>
    </message>
    <message>
        <source>If it doesn&apos;t match, keep it in your hand.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>짝이 안 맞으면 그대로 들고 있어요.</translation>
    </message>
    <message>
        <source>Then mix your cards and hold them out. The player on your right takes one.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>그다음 카드를 섞어서 내밀어요. 오른쪽 사람이 한 장을 뽑아 가요.</translation>
    </message>
    <message>
        <source>So the turn passes to the right: whoever just took a card gives one next.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>이렇게 차례는 오른쪽으로 돌아가요. 방금 뽑은 사람이 다음에는 카드를 내밀어요.</translation>
    </message>
    <message>
        <source>Here, tap any card in the fan to take it. Or use the arrow keys and Enter.</source>
        <extracomment>How to Play, in &quot;Take turns&quot;.</extracomment>
        <translation>이 게임에서는 펼친 카드 중 하나를 누르면 뽑혀요. 화살표 키와 Enter 키를 써도 돼요.</translation>
    </message>
    <message>
        <source>Going out</source>
        <extracomment>A chapter: having no cards left.</extracomment>
        <translation>통과하기</translation>
    </message>
    <message>
        <source>When you have no cards left, you are out, and you are safe!</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>손에 든 카드가 다 없어지면 통과예요! 이제 쉬면서 구경해요.</translation>
    </message>
    <message>
        <source>Your last card can go down in a pair, or someone can take it.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>마지막 카드는 짝을 맞춰 내려놓아도 되고, 다른 사람이 뽑아 가도 돼요.</translation>
    </message>
    <message>
        <source>One turn can make two players safe. You can even be safe right after the deal.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>한 차례에 두 사람이 함께 통과하기도 해요. 카드를 받자마자 통과할 수도 있어요.</translation>
    </message>
    <message>
        <source>The others play on, and skip anyone who is out.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>남은 사람들은 통과한 사람의 차례를 건너뛰고 계속해요.</translation>
    </message>
    <message>
        <source>If your neighbor is out, take from the next player on your left who still has cards.</source>
        <extracomment>How to Play, in &quot;Going out&quot;.</extracomment>
        <translation>왼쪽 사람이 통과했으면 건너뛰고, 아직 카드가 있는 그다음 사람에게서 뽑아요.</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>A chapter.</extracomment>
        <translation>놀이의 끝</translation>
    </message>
    <message>
        <source>In the end, just one player has a card, and that card is the Old Maid.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>마지막에는 한 사람에게 카드 한 장만 남아요. 그 카드가 호호 여사예요.</translation>
    </message>
    <message>
        <source>That player loses this time, and everyone else is safe.</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>이번 판은 그 사람이 지고, 다른 사람들은 모두 통과예요.</translation>
    </message>
    <message>
        <source>Nobody wins. Just remember who had her, and play again!</source>
        <extracomment>How to Play, in &quot;The end&quot;.</extracomment>
        <translation>이기는 사람은 따로 없어요. 누구에게 카드가 남았는지만 기억하고 한 판 더 해요!</translation>
    </message>
    <message>
        <source>A turn at a glance</source>
        <extracomment>A chapter.</extracomment>
        <translation>내 차례에 할 일</translation>
    </message>
    <message>
        <source>A match? Put the pair down.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>짝이 맞나요? 두 장을 내려놓아요.</translation>
    </message>
    <message>
        <source>No match? Keep the card.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>짝이 안 맞나요? 그대로 들고 있어요.</translation>
    </message>
    <message>
        <source>The Old Maid? Keep a straight face, and hope that someone takes her.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>호호 여사 카드인가요? 시치미를 뚝 떼고 누가 뽑아 가기를 기다려요.</translation>
    </message>
    <message>
        <source>Your neighbor&apos;s last card? Your neighbor is safe, and your turn ends as usual.</source>
        <extracomment>How to Play, in &quot;A turn at a glance&quot;.</extracomment>
        <translation>옆 사람의 마지막 카드였나요? 옆 사람은 통과하고, 내 차례는 평소처럼 마치면 돼요.</translation>
    </message>
    <message>
        <source>How the game helps</source>
        <extracomment>A chapter.</extracomment>
        <translation>게임이 도와주는 것</translation>
    </message>
    <message>
        <source>The game deals, sorts your cards, and puts down your pairs.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>게임이 카드를 나누고, 가지런히 정리하고, 짝도 내려놓아 줘요.</translation>
    </message>
    <message>
        <source>It picks the dealer by chance, so that every seat is as lucky.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>카드를 나눌 사람은 제비뽑기로 정하니까 어느 자리든 공평해요.</translation>
    </message>
    <message>
        <source>After every move, a plain sentence tells you what happened.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>카드를 뽑을 때마다 무슨 일이 있었는지 쉬운 말로 알려 줘요.</translation>
    </message>
    <message>
        <source>It puts a label on any card of yours that is the Old Maid, or might be.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>호호 여사 카드가 손에 있으면 이름표를 붙여 줘요. 호호 여사일지도 모르는 카드에도요.</translation>
    </message>
    <message>
        <source>When someone takes a card from you, the game shows you which one it was.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>누가 카드를 뽑아 가면 어떤 카드였는지 보여 줘요.</translation>
    </message>
    <message>
        <source>Pick for Me takes a card for you, and Say Again repeats the last words.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>‘대신 뽑아 줘’를 누르면 한 장을 뽑아 주고, ‘다시 듣기’를 누르면 방금 한 말을 다시 들려줘요.</translation>
    </message>
    <message>
        <source>Hint tells you all that can be worked out. It never peeks.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>‘힌트’는 지금까지 알아낼 수 있는 것을 모두 알려 줘요. 남의 카드를 엿보지는 않아요.</translation>
    </message>
    <message>
        <source>If nothing can be worked out, Hint says that every card is an equal guess.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>알아낼 수 있는 게 없으면 어느 카드를 뽑아도 마찬가지라고 알려 줘요.</translation>
    </message>
    <message>
        <source>On Easy, the animals never mix their cards, so you can watch where she goes.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>‘쉬움’에서는 동물들이 카드를 섞지 않아서 호호 여사가 어디로 가는지 지켜볼 수 있어요.</translation>
    </message>
    <message>
        <source>On Normal, they mix their cards every time.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>‘보통’에서는 매번 카드를 섞어요.</translation>
    </message>
    <message>
        <source>On Hard, they also slide her to the place that you pick most.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>‘어려움’에서는 섞은 다음, 자주 뽑히는 자리에 호호 여사 카드를 슬쩍 놓아요.</translation>
    </message>
    <message>
        <source>You can&apos;t undo a turn. If you could, you could peek at a card and put it back!</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>한번 뽑은 카드는 되돌릴 수 없어요. 되돌릴 수 있다면 슬쩍 보고 도로 넣을 수 있으니까요!</translation>
    </message>
    <message>
        <source>Every deal has a number, and the same number always deals the same cards.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;.</extracomment>
        <translation>판마다 번호가 있어요. 번호가 같으면 언제나 같은 카드를 받아요.</translation>
    </message>
    <message>
        <source>Replay This Deal gives you the same cards again.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>‘이 판 다시 하기’를 누르면 같은 카드를 다시 받아요.</translation>
    </message>
    <message>
        <source>After the game, Show All Hands shows what everyone was dealt.</source>
        <extracomment>How to Play, in &quot;How the game helps&quot;. It names a button.</extracomment>
        <translation>놀이가 끝난 뒤 ‘모두의 카드 보기’를 누르면 저마다 처음 받은 카드를 볼 수 있어요.</translation>
    </message>
    <message>
        <source>Good manners</source>
        <extracomment>A chapter.</extracomment>
        <translation>놀이 예절</translation>
    </message>
    <message>
        <source>Keep a straight face, so that nobody can tell who has the Old Maid.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>호호 여사 카드가 누구에게 있는지 모르게 시치미를 뚝 떼요.</translation>
    </message>
    <message>
        <source>Watching the others&apos; faces is part of the fun.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>다른 사람의 표정을 살피는 것도 재미있어요.</translation>
    </message>
    <message>
        <source>Mix your cards before you hold them out.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>카드는 내밀기 전에 섞어요.</translation>
    </message>
    <message>
        <source>May you lift a card and put it back? Agree on that before you begin.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>집었던 카드를 도로 놓아도 될까요? 시작하기 전에 함께 정해요.</translation>
    </message>
    <message>
        <source>Many families say no: if you touch it, you take it.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>한번 손댄 카드는 꼭 가져가기로 하는 집이 많아요.</translation>
    </message>
    <message>
        <source>Some families take from the player on the right instead.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>오른쪽 사람의 카드를 뽑는 집도 있어요.</translation>
    </message>
    <message>
        <source>Then the player on the dealer&apos;s left is the first to hold out their cards.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>그럴 때는 카드를 나눈 사람의 왼쪽 사람이 가장 먼저 카드를 내밀어요.</translation>
    </message>
    <message>
        <source>Be kind to whoever has her at the end.</source>
        <extracomment>How to Play, in &quot;Good manners&quot;.</extracomment>
        <translation>마지막에 카드가 남은 사람에게도 다정하게 대해 줘요.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <extracomment>A chapter: the variants.</extracomment>
        <translation>다르게 노는 법</translation>
    </message>
    <message>
        <source>For a quick game, use a shorter deck.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>빨리 끝내고 싶으면 카드 수를 줄여요.</translation>
    </message>
    <message>
        <source>Some let whoever had the Old Maid deal next.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;.</extracomment>
        <translation>호호 여사 카드가 남은 사람이 다음 판 카드를 나누기도 해요.</translation>
    </message>
    <message>
        <source>And there are more kinds of game, under Grown-ups.</source>
        <extracomment>How to Play, in &quot;Other ways to play&quot;. It names a button.</extracomment>
        <translation>‘보호자’ 화면에는 다른 종류의 놀이도 있어요.</translation>
    </message>
    <message>
        <source>Example: {title}</source>
        <extracomment>A button: &quot;Example: First pairs&quot;.</extracomment>
        <translation>예시: {title}</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>The name of the cards that illustrate a chapter.</extracomment>
        <translation>그림</translation>
    </message>
    <message>
        <source>Read to Me</source>
        <extracomment>A button that speaks the chapter, or stops it.</extracomment>
        <translation>읽어 줘</translation>
    </message>
    <message>
        <source>Next Chapter</source>
        <extracomment>A button in How to Play.</extracomment>
        <translation>다음 내용</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <extracomment>The button that returns to the screen before.</extracomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Next Page</source>
        <extracomment>The button beside a long sentence, which shows the next part of it.</extracomment>
        <translation>다음 쪽</translation>
    </message>
    <message>
        <source>Press to close this note.</source>
        <extracomment>Under a notice, which goes away when it is pressed.</extracomment>
        <translation>누르면 이 알림이 닫혀요.</translation>
    </message>
    <message>
        <source>Scroll</source>
        <extracomment>The name of the scroll bar.</extracomment>
        <translation>스크롤</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Press your switch</source>
        <extracomment>A heading and a button. A switch is one large button in place of a keyboard.</extracomment>
        <translation>스위치를 누르세요</translation>
    </message>
    <message>
        <source>Any press</source>
        <extracomment>The switch of someone who has not chosen one.</extracomment>
        <translation>아무거나 누르기</translation>
    </message>
    <message>
        <source>A mouse button</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>마우스 버튼</translation>
    </message>
    <message>
        <source>A tap on the screen</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>화면 터치</translation>
    </message>
    <message>
        <source>A game controller</source>
        <extracomment>What someone&apos;s switch is.</extracomment>
        <translation>게임 컨트롤러</translation>
    </message>
    <message>
        <source>It can be any key, a mouse button, a tap or a game controller.</source>
        <extracomment>Under &quot;Press your switch&quot;.</extracomment>
        <translation>아무 키나 마우스 버튼, 화면 터치, 게임 컨트롤러 모두 돼요.</translation>
    </message>
    <message>
        <source>First press the switch that moves the highlight.</source>
        <extracomment>Under &quot;Press your switch&quot;, for someone with two.</extracomment>
        <translation>먼저 선택 표시를 옮길 스위치를 누르세요.</translation>
    </message>
    <message>
        <source>Now press the other switch, which chooses.</source>
        <extracomment>After the first of two switches has been pressed.</extracomment>
        <translation>이제 고를 때 쓸 다른 스위치를 누르세요.</translation>
    </message>
    <message>
        <source>Game controllers need SDL, which cannot be installed on this computer. Keys, mouse buttons and taps still work.</source>
        <extracomment>In the check-up, and under &quot;Press your switch&quot;. SDL is a library&apos;s name.</extracomment>
        <translation>게임 컨트롤러에는 SDL 프로그램이 필요한데, 이 컴퓨터에는 설치할 수 없어요. 키, 마우스 버튼, 화면 터치는 계속 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <extracomment>A group of buttons, as a switch user&apos;s highlight comes to it: &quot;From Home to Language&quot;.</extracomment>
        <translation>{first}부터 {last}까지</translation>
    </message>
    <message>
        <source>One big button! Press it when you see or hear what you want.</source>
        <extracomment>Said when the game takes a button that is pressed again and again for a switch.</extracomment>
        <translation>큰 버튼 하나로 해요! 원하는 것이 보이거나 들리면 눌러요.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>White on black</source>
        <extracomment>A theme.</extracomment>
        <translation>검은 바탕에 흰 글자</translation>
    </message>
    <message>
        <source>Felt table</source>
        <extracomment>A theme: the green cloth of a card table.</extracomment>
        <translation>초록 테이블</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A theme: dark on cream.</extracomment>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Yellow on black</source>
        <extracomment>A theme.</extracomment>
        <translation>검은 바탕에 노란 글자</translation>
    </message>
    <message>
        <source>The system&apos;s colors</source>
        <extracomment>A theme that takes the colors of the computer&apos;s desktop.</extracomment>
        <translation>컴퓨터 색상 그대로</translation>
    </message>
    <message>
        <source>Plain, with no decoration</source>
        <extracomment>A theme for cortical visual impairment: black, with one bright thing at a time.</extracomment>
        <translation>꾸밈없이 단순하게</translation>
    </message>
</context>
<context>
    <name>Toy</name>
    <message>
        <source>Teapot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>찻주전자</translation>
    </message>
    <message>
        <source>A little duck peeks out of the teapot!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>찻주전자에서 아기 오리가 빼꼼 나와요!</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>시계</translation>
    </message>
    <message>
        <source>Cuckoo! A bird pops out of the clock!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>뻐꾹! 시계에서 새가 쏙 나와요!</translation>
    </message>
    <message>
        <source>Cookie jar</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>쿠키 통</translation>
    </message>
    <message>
        <source>A gingerbread man jumps out of the jar!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>통에서 쿠키 인형이 폴짝 뛰어나와요!</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>무당벌레</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>생쥐</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>프라이팬</translation>
    </message>
    <message>
        <source>Toaster</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>토스터</translation>
    </message>
    <message>
        <source>Lamp</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>전등</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>버섯</translation>
    </message>
    <message>
        <source>A tiny gnome waves from the mushroom!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>버섯에서 꼬마 요정이 손을 흔들어요!</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>구름</translation>
    </message>
    <message>
        <source>A rainbow comes out of the cloud!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>구름에서 무지개가 나와요!</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>꽃</translation>
    </message>
    <message>
        <source>The flower turns into a whole bunch!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>꽃 한 송이가 꽃다발이 됐어요!</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>꿀벌</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>달팽이</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>해님</translation>
    </message>
    <message>
        <source>Watering can</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>물뿌리개</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>나비</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>꽃게</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>물고기</translation>
    </message>
    <message>
        <source>The fish puffs up like a ball!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>물고기가 공처럼 빵빵해져요!</translation>
    </message>
    <message>
        <source>Sandcastle</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>모래성</translation>
    </message>
    <message>
        <source>A turtle king lives in the sandcastle!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>모래성에 거북이 임금님이 살아요!</translation>
    </message>
    <message>
        <source>Seagull</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>갈매기</translation>
    </message>
    <message>
        <source>Seashell</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>조개껍데기</translation>
    </message>
    <message>
        <source>There&apos;s a shiny pearl in the shell!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>조개 속에 반짝이는 진주가 있어요!</translation>
    </message>
    <message>
        <source>Kite</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>연</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>비치 볼</translation>
    </message>
    <message>
        <source>Airplane</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>비행기</translation>
    </message>
    <message>
        <source>Alien</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>외계인</translation>
    </message>
    <message>
        <source>Two baby aliens pop up!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>아기 외계인 둘이 뿅 나타나요!</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>비행접시</translation>
    </message>
    <message>
        <source>The flying saucer lifts up a cow!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>비행접시가 소를 둥실 들어 올려요!</translation>
    </message>
    <message>
        <source>Moon rock</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>달 돌멩이</translation>
    </message>
    <message>
        <source>The rock is full of shiny crystals!</source>
        <extracomment>Describes what a toy does.</extracomment>
        <translation>돌 속에 반짝이는 보석이 가득해요!</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>지구</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>로봇</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>별</translation>
    </message>
    <message>
        <source>Flag</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Planet</source>
        <extracomment>A toy that a child can touch.</extracomment>
        <translation>행성</translation>
    </message>
</context>
<context>
    <name>VoiceFile</name>
    <message>
        <source>This is the folder {name}.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>여기는 {name} 폴더예요.</translation>
    </message>
    <message>
        <source>Up to {name}</source>
        <extracomment>A button that opens the folder which holds this one: &quot;Up to Downloads&quot;.</extracomment>
        <translation>상위 폴더: {name}</translation>
    </message>
    <message>
        <source>Folder {name}</source>
        <extracomment>A button that opens a folder: &quot;Folder Downloads&quot;.</extracomment>
        <translation>{name} 폴더</translation>
    </message>
    <message>
        <source>Show More</source>
        <extracomment>A button that shows the rest of a long list.</extracomment>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Choose a Voice File</source>
        <extracomment>A button, and the screen of folders that it opens.</extracomment>
        <translation>목소리 파일 고르기</translation>
    </message>
    <message>
        <source>The folder {name} has no voice file.</source>
        <extracomment>Above the list of a folder&apos;s contents.</extracomment>
        <translation>{name} 폴더에는 목소리 파일이 없어요.</translation>
    </message>
    <message>
        <source>Voice {name}</source>
        <extracomment>A button. {name} is like &quot;en_US-ljspeech-medium.onnx&quot;.</extracomment>
        <translation>목소리 {name}</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>Mouse, touch or keys</source>
        <extracomment>How someone plays: the usual way. It stands under a small picture, so keep it short.</extracomment>
        <translation>마우스, 터치, 키보드</translation>
    </message>
    <message>
        <source>Cannot read yet</source>
        <extracomment>How someone plays: a small child. It stands under a small picture, so keep it short.</extracomment>
        <translation>아직 글을 몰라요</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>How someone plays, with low vision.</extracomment>
        <translation>큰 글자</translation>
    </message>
    <message>
        <source>Without seeing</source>
        <extracomment>How someone plays who is blind. It stands under a small picture, so keep it short.</extracomment>
        <translation>보지 않고 듣기</translation>
    </message>
    <message>
        <source>One big button</source>
        <extracomment>How someone plays who has a switch. It stands under a small picture, so keep it short.</extracomment>
        <translation>큰 버튼 하나</translation>
    </message>
    <message>
        <source>Eye gaze</source>
        <extracomment>How someone plays, with an eye tracker or a head mouse.</extracomment>
        <translation>눈으로 조작</translation>
    </message>
    <message>
        <source>How do they all play?</source>
        <extracomment>Above six pictures, for a whole class.</extracomment>
        <translation>모두 어떤 방식으로 하나요?</translation>
    </message>
    <message>
        <source>How does this person play?</source>
        <extracomment>Above six pictures, for a person who has no name yet.</extracomment>
        <translation>이 사람은 어떤 방식으로 하나요?</translation>
    </message>
    <message>
        <source>How does {player} play?</source>
        <extracomment>Above six pictures: &quot;How does Mia play?&quot;</extracomment>
        <translation>{player:fond:topic} 어떤 방식으로 하나요?</translation>
    </message>
    <message>
        <source>Plays on their own phone or tablet</source>
        <extracomment>A check box.</extracomment>
        <translation>자기 휴대폰이나 태블릿으로 하기</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>The number of a game: &quot;Deal 4711&quot;.</extracomment>
        <translation>판 번호 {deal}</translation>
    </message>
</context>
</TS>
