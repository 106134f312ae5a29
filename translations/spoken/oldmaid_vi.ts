<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message numerus="yes">
        <source>You have {count} cards: {cards:the}.</source>
        <extracomment>&quot;You have two cards: the two of spades and the queen of hearts.&quot;</extracomment>
        <translation>
            <numerusform>Bạn có {count} lá bài: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your new card is {card:the}.</source>
        <extracomment>Before the list of your cards: &quot;Your new card is the four of hearts.&quot;</extracomment>
        <translation>Bạn vừa rút được {card:the}.</translation>
    </message>
    <message>
        <source>{player} now has {card:the}.</source>
        <extracomment>After a draw, of someone whose cards are open: &quot;Sam now has the four of hearts.&quot;</extracomment>
        <translation>{player} vừa có thêm {card:the}.</translation>
    </message>
    <message>
        <source>{player} no longer has {card:the}.</source>
        <extracomment>After a draw from someone whose cards are open: &quot;Sam no longer has the four of hearts.&quot;</extracomment>
        <translation>{player} không còn {card:card} nữa.</translation>
    </message>
    <message>
        <source>You have {card:the}.</source>
        <extracomment>When you touch a card of your own: &quot;You have the seven of clubs.&quot;</extracomment>
        <translation>Bạn có {card:the}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; after the end.</extracomment>
        <translation>Ván bài đã kết thúc.</translation>
    </message>
    <message>
        <source>Everyone is putting down their first pairs.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; just after the deal.</extracomment>
        <translation>Mọi người đang hạ những đôi đầu tiên.</translation>
    </message>
    <message>
        <source>The next turn is about to begin.</source>
        <extracomment>The answer to &quot;Whose turn is it?&quot; once the card is taken, before the next turn.</extracomment>
        <translation>Sắp đến lượt tiếp theo rồi.</translation>
    </message>
    <message>
        <source>It&apos;s your turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s your turn to take a card from Rose.&quot;</extracomment>
        <translation>Đến lượt bạn rút một lá của {giver}.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from you.</source>
        <extracomment>&quot;It&apos;s June&apos;s turn to take a card from you.&quot;</extracomment>
        <translation>Đến lượt {taker} rút một lá của bạn.</translation>
    </message>
    <message>
        <source>It&apos;s {taker}&apos;s turn to take a card from {giver}.</source>
        <extracomment>&quot;It&apos;s Walt&apos;s turn to take a card from June.&quot;</extracomment>
        <translation>Đến lượt {taker} rút một lá của {giver}.</translation>
    </message>
    <message numerus="yes">
        <source>You have {count} cards.</source>
        <extracomment>&quot;You have five cards.&quot;</extracomment>
        <translation>
            <numerusform>Bạn có {count} lá bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are safe.</source>
        <extracomment>You have no cards left.</extracomment>
        <translation>Bạn đã về đích.</translation>
    </message>
    <message numerus="yes">
        <source>{player} has {count} cards.</source>
        <extracomment>&quot;Rose has six cards.&quot;</extracomment>
        <translation>
            <numerusform>{player} có {count} lá bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} is safe.</source>
        <extracomment>&quot;Rose is safe.&quot;</extracomment>
        <translation>{player} đã về đích.</translation>
    </message>
    <message>
        <source>No pairs are down yet.</source>
        <extracomment>The answer to &quot;Which pairs are down?&quot;</extracomment>
        <translation>Chưa ai hạ đôi nào.</translation>
    </message>
    <message>
        <source>You have put down {cards:many}.</source>
        <extracomment>&quot;You have put down fives and kings.&quot;</extracomment>
        <translation>Bạn đã hạ {cards:pair}.</translation>
    </message>
    <message>
        <source>{player} has put down {cards:many}.</source>
        <extracomment>&quot;Rose has put down fives and kings.&quot;</extracomment>
        <translation>{player} đã hạ {cards:pair}.</translation>
    </message>
    <message>
        <source>Pass to {player}.</source>
        <extracomment>On the curtain between two people&apos;s turns: &quot;Pass to Mia.&quot;</extracomment>
        <translation>Chuyển máy cho {player} nhé.</translation>
    </message>
    <message>
        <source>The cards stay secret until it is your turn.</source>
        <extracomment>The answer to a question about your cards while nobody&apos;s cards are on the screen.</extracomment>
        <translation>Bài được giữ kín cho đến lượt bạn.</translation>
    </message>
    <message>
        <source>That is a secret for {player}, so it is only shown.</source>
        <extracomment>Said to the room in place of an answer that names someone&apos;s secret cards.</extracomment>
        <translation>Đây là bí mật của {player}, nên chỉ hiện trên màn hình thôi.</translation>
    </message>
    <message>
        <source>This is for {player}.</source>
        <extracomment>Before an answer about one person&apos;s cards, which others hear too: &quot;This is for Mia.&quot;</extracomment>
        <translation>Câu này dành cho {player}.</translation>
    </message>
    <message>
        <source>To have the cards said in the room, press {key}.</source>
        <extracomment>To someone who cannot see their secret cards. {key} is like &quot;Ctrl+U&quot;.</extracomment>
        <translation>Muốn máy đọc to các lá bài, hãy nhấn {key}.</translation>
    </message>
    <message>
        <source>Welcome back.</source>
        <extracomment>On coming back to a game, before &quot;You have five cards.&quot;</extracomment>
        <translation>Mừng bạn quay lại.</translation>
    </message>
    <message>
        <source>There is no saved game to go on with.</source>
        <extracomment>A notice, when the command line asks to go on with a game.</extracomment>
        <translation>Không có ván nào được lưu để chơi tiếp.</translation>
    </message>
    <message>
        <source>No cards are dealt yet. Start a game first.</source>
        <extracomment>The answer to any question about the cards before a game has begun.</extracomment>
        <translation>Bài chưa được chia. Hãy bắt đầu một ván đã nhé.</translation>
    </message>
    <message>
        <source>This is the first sentence.</source>
        <extracomment>When stepping back through the sentences of the game, before its first one.</extracomment>
        <translation>Đây là câu đầu tiên.</translation>
    </message>
    <message>
        <source>This is the newest sentence.</source>
        <extracomment>When stepping forward through the sentences of the game, before its latest one.</extracomment>
        <translation>Đây là câu mới nhất.</translation>
    </message>
    <message>
        <source>Press Enter, or Go On, when you are ready.</source>
        <extracomment>The game is waiting between two moves. &quot;Go On&quot; is a button.</extracomment>
        <translation>Khi nào sẵn sàng, hãy nhấn Enter hoặc nút Tiếp tục.</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <extracomment>After the result, to someone with a screen reader. &quot;Enter&quot; is the key.</extracomment>
        <translation>Nhấn Enter để chơi ván nữa.</translation>
    </message>
    <message>
        <source>Press {key} to hear your new card.</source>
        <extracomment>At a shared table, where the voice names a card only when asked. {key} is a key, such as H.</extracomment>
        <translation>Nhấn {key} để nghe tên lá bài mới.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <extracomment>To the others at the table, before one person&apos;s cards are shown.</extracomment>
        <translation>Những người khác đừng nhìn nhé.</translation>
    </message>
    <message>
        <source>Everyone can hear this voice, so your cards stay secret.</source>
        <extracomment>To someone who plays by ear and asks about their cards, while the whole room would hear.</extracomment>
        <translation>Ai cũng nghe được giọng này, nên bài của bạn được giữ kín.</translation>
    </message>
    <message>
        <source>Your cards are mixed for you before anyone picks.</source>
        <extracomment>The answer to Mix My Cards, where a hand is shown sorted.</extracomment>
        <translation>Bài của bạn luôn được xáo sẵn trước khi có người rút.</translation>
    </message>
    <message>
        <source>The game is paused. Press Enter, or Go On.</source>
        <extracomment>&quot;Go On&quot; is a button.</extracomment>
        <translation>Trò chơi đang tạm dừng. Hãy nhấn Enter hoặc nút Tiếp tục.</translation>
    </message>
    <message>
        <source>The game is paused. Press your switch.</source>
        <extracomment>To someone who plays with one big button, or two.</extracomment>
        <translation>Trò chơi đang tạm dừng. Hãy nhấn công tắc.</translation>
    </message>
    <message>
        <source>You can skip to the end once you are safe.</source>
        <extracomment>The answer to Skip to End while you still have cards.</extracomment>
        <translation>Khi đã về đích, bạn có thể tua đến cuối ván.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>cow | the: a cow | your: your cow | many: cows</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>bò sữa | the: một chú bò sữa | card: lá hình bò sữa | your: lá hình bò sữa của bạn | many: bò sữa | two: hai chú bò sữa | pair: đôi bò sữa</translation>
    </message>
    <message>
        <source>lion | the: a lion | your: your lion | many: lions</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>sư tử | the: một chú sư tử | card: lá hình sư tử | your: lá hình sư tử của bạn | many: sư tử | two: hai chú sư tử | pair: đôi sư tử</translation>
    </message>
    <message>
        <source>camel | the: a camel | your: your camel | many: camels</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>lạc đà | the: một chú lạc đà | card: lá hình lạc đà | your: lá hình lạc đà của bạn | many: lạc đà | two: hai chú lạc đà | pair: đôi lạc đà</translation>
    </message>
    <message>
        <source>penguin | the: a penguin | your: your penguin | many: penguins</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>chim cánh cụt | the: một chú chim cánh cụt | card: lá hình chim cánh cụt | your: lá hình chim cánh cụt của bạn | many: chim cánh cụt | two: hai chú chim cánh cụt | pair: đôi chim cánh cụt</translation>
    </message>
    <message>
        <source>turtle | the: a turtle | your: your turtle | many: turtles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>rùa | the: một chú rùa | card: lá hình rùa | your: lá hình rùa của bạn | many: rùa | two: hai chú rùa | pair: đôi rùa</translation>
    </message>
    <message>
        <source>giraffe | the: a giraffe | your: your giraffe | many: giraffes</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>hươu cao cổ | the: một chú hươu cao cổ | card: lá hình hươu cao cổ | your: lá hình hươu cao cổ của bạn | many: hươu cao cổ | two: hai chú hươu cao cổ | pair: đôi hươu cao cổ</translation>
    </message>
    <message>
        <source>bee | the: a bee | your: your bee | many: bees</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>ong | the: một chú ong | card: lá hình ong | your: lá hình ong của bạn | many: ong | two: hai chú ong | pair: đôi ong</translation>
    </message>
    <message>
        <source>sheep | the: a sheep | your: your sheep | many: sheep</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>cừu | the: một chú cừu | card: lá hình cừu | your: lá hình cừu của bạn | many: cừu | two: hai chú cừu | pair: đôi cừu</translation>
    </message>
    <message>
        <source>crocodile | the: a crocodile | your: your crocodile | many: crocodiles</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>cá sấu | the: một chú cá sấu | card: lá hình cá sấu | your: lá hình cá sấu của bạn | many: cá sấu | two: hai chú cá sấu | pair: đôi cá sấu</translation>
    </message>
    <message>
        <source>horse | the: a horse | your: your horse | many: horses</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>ngựa | the: một chú ngựa | card: lá hình ngựa | your: lá hình ngựa của bạn | many: ngựa | two: hai chú ngựa | pair: đôi ngựa</translation>
    </message>
    <message>
        <source>whale | the: a whale | your: your whale | many: whales</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>cá voi | the: một chú cá voi | card: lá hình cá voi | your: lá hình cá voi của bạn | many: cá voi | two: hai chú cá voi | pair: đôi cá voi</translation>
    </message>
    <message>
        <source>hen | the: a hen | your: your hen | many: hens</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>gà mái | the: một cô gà mái | card: lá hình gà mái | your: lá hình gà mái của bạn | many: gà mái | two: hai cô gà mái | pair: đôi gà mái</translation>
    </message>
    <message>
        <source>snail | the: a snail | your: your snail | many: snails</source>
        <extracomment>An animal. It has the same forms as the duck.</extracomment>
        <translation>ốc sên | the: một chú ốc sên | card: lá hình ốc sên | your: lá hình ốc sên của bạn | many: ốc sên | two: hai chú ốc sên | pair: đôi ốc sên</translation>
    </message>
    <message>
        <source>banana | the: a banana | your: your banana | many: bananas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>chuối | the: một quả chuối | card: lá hình quả chuối | your: lá hình quả chuối của bạn | many: chuối | two: hai quả chuối | pair: đôi chuối</translation>
    </message>
    <message>
        <source>carrot | the: a carrot | your: your carrot | many: carrots</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>cà rốt | the: một củ cà rốt | card: lá hình cà rốt | your: lá hình cà rốt của bạn | many: cà rốt | two: hai củ cà rốt | pair: đôi cà rốt</translation>
    </message>
    <message>
        <source>strawberry | the: a strawberry | your: your strawberry | many: strawberries</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>dâu tây | the: một quả dâu tây | card: lá hình dâu tây | your: lá hình dâu tây của bạn | many: dâu tây | two: hai quả dâu tây | pair: đôi dâu tây</translation>
    </message>
    <message>
        <source>cheese | the: a cheese | your: your cheese | many: cheeses</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>phô mai | the: một miếng phô mai | card: lá hình phô mai | your: lá hình phô mai của bạn | many: phô mai | two: hai miếng phô mai | pair: đôi phô mai</translation>
    </message>
    <message>
        <source>bunch of grapes | the: a bunch of grapes | your: your bunch of grapes | many: bunches of grapes</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>nho | the: một chùm nho | card: lá hình chùm nho | your: lá hình chùm nho của bạn | many: nho | two: hai chùm nho | pair: đôi nho</translation>
    </message>
    <message>
        <source>pizza | the: a pizza | your: your pizza | many: pizzas</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>bánh pizza | the: một chiếc bánh pizza | card: lá hình bánh pizza | your: lá hình bánh pizza của bạn | many: bánh pizza | two: hai chiếc bánh pizza | pair: đôi bánh pizza</translation>
    </message>
    <message>
        <source>head of broccoli | the: a head of broccoli | your: your head of broccoli | many: heads of broccoli</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>súp lơ xanh | the: một cây súp lơ xanh | card: lá hình súp lơ xanh | your: lá hình súp lơ xanh của bạn | many: súp lơ xanh | two: hai cây súp lơ xanh | pair: đôi súp lơ xanh</translation>
    </message>
    <message>
        <source>fried egg | the: a fried egg | your: your fried egg | many: fried eggs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>trứng ốp la | the: một đĩa trứng ốp la | card: lá hình trứng ốp la | your: lá hình trứng ốp la của bạn | many: trứng ốp la | two: hai đĩa trứng ốp la | pair: đôi trứng ốp la</translation>
    </message>
    <message>
        <source>ice cream | the: an ice cream | your: your ice cream | many: ice creams</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>kem | the: một cây kem | card: lá hình kem | your: lá hình kem của bạn | many: kem | two: hai cây kem | pair: đôi kem</translation>
    </message>
    <message>
        <source>loaf of bread | the: a loaf of bread | your: your loaf of bread | many: loaves of bread</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>bánh mì | the: một ổ bánh mì | card: lá hình bánh mì | your: lá hình bánh mì của bạn | many: bánh mì | two: hai ổ bánh mì | pair: đôi bánh mì</translation>
    </message>
    <message>
        <source>watermelon | the: a watermelon | your: your watermelon | many: watermelons</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>dưa hấu | the: một miếng dưa hấu | card: lá hình dưa hấu | your: lá hình dưa hấu của bạn | many: dưa hấu | two: hai miếng dưa hấu | pair: đôi dưa hấu</translation>
    </message>
    <message>
        <source>corn cob | the: a corn cob | your: your corn cob | many: corn cobs</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>ngô | the: một bắp ngô | card: lá hình bắp ngô | your: lá hình bắp ngô của bạn | many: ngô | two: hai bắp ngô | pair: đôi bắp ngô</translation>
    </message>
    <message>
        <source>cookie | the: a cookie | your: your cookie | many: cookies</source>
        <extracomment>A food. It has the same forms as the duck.</extracomment>
        <translation>bánh quy | the: một chiếc bánh quy | card: lá hình bánh quy | your: lá hình bánh quy của bạn | many: bánh quy | two: hai chiếc bánh quy | pair: đôi bánh quy</translation>
    </message>
    <message>
        <source>happy face | the: the happy-face card | your: your happy-face card | many: happy faces</source>
        <extracomment>A card with a happy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt vui | the: lá hình mặt vui | card: lá hình mặt vui | your: lá hình mặt vui của bạn | many: hình mặt vui | two: hai hình mặt vui | pair: đôi hình mặt vui</translation>
    </message>
    <message>
        <source>sad face | the: the sad-face card | your: your sad-face card | many: sad faces</source>
        <extracomment>A card with a sad face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt buồn | the: lá hình mặt buồn | card: lá hình mặt buồn | your: lá hình mặt buồn của bạn | many: hình mặt buồn | two: hai hình mặt buồn | pair: đôi hình mặt buồn</translation>
    </message>
    <message>
        <source>angry face | the: the angry-face card | your: your angry-face card | many: angry faces</source>
        <extracomment>A card with an angry face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt giận | the: lá hình mặt giận | card: lá hình mặt giận | your: lá hình mặt giận của bạn | many: hình mặt giận | two: hai hình mặt giận | pair: đôi hình mặt giận</translation>
    </message>
    <message>
        <source>surprised face | the: the surprised-face card | your: your surprised-face card | many: surprised faces</source>
        <extracomment>A card with a surprised face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt ngạc nhiên | the: lá hình mặt ngạc nhiên | card: lá hình mặt ngạc nhiên | your: lá hình mặt ngạc nhiên của bạn | many: hình mặt ngạc nhiên | two: hai hình mặt ngạc nhiên | pair: đôi hình mặt ngạc nhiên</translation>
    </message>
    <message>
        <source>sleepy face | the: the sleepy-face card | your: your sleepy-face card | many: sleepy faces</source>
        <extracomment>A card with a sleepy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt buồn ngủ | the: lá hình mặt buồn ngủ | card: lá hình mặt buồn ngủ | your: lá hình mặt buồn ngủ của bạn | many: hình mặt buồn ngủ | two: hai hình mặt buồn ngủ | pair: đôi hình mặt buồn ngủ</translation>
    </message>
    <message>
        <source>scared face | the: the scared-face card | your: your scared-face card | many: scared faces</source>
        <extracomment>A card with a scared face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt sợ hãi | the: lá hình mặt sợ hãi | card: lá hình mặt sợ hãi | your: lá hình mặt sợ hãi của bạn | many: hình mặt sợ hãi | two: hai hình mặt sợ hãi | pair: đôi hình mặt sợ hãi</translation>
    </message>
    <message>
        <source>silly face | the: the silly-face card | your: your silly-face card | many: silly faces</source>
        <extracomment>A card with a silly face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt tinh nghịch | the: lá hình mặt tinh nghịch | card: lá hình mặt tinh nghịch | your: lá hình mặt tinh nghịch của bạn | many: hình mặt tinh nghịch | two: hai hình mặt tinh nghịch | pair: đôi hình mặt tinh nghịch</translation>
    </message>
    <message>
        <source>loving face | the: the loving-face card | your: your loving-face card | many: loving faces</source>
        <extracomment>A card with a loving face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt yêu thương | the: lá hình mặt yêu thương | card: lá hình mặt yêu thương | your: lá hình mặt yêu thương của bạn | many: hình mặt yêu thương | two: hai hình mặt yêu thương | pair: đôi hình mặt yêu thương</translation>
    </message>
    <message>
        <source>sick face | the: the sick-face card | your: your sick-face card | many: sick faces</source>
        <extracomment>A card with a sick face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt bị ốm | the: lá hình mặt bị ốm | card: lá hình mặt bị ốm | your: lá hình mặt bị ốm của bạn | many: hình mặt bị ốm | two: hai hình mặt bị ốm | pair: đôi hình mặt bị ốm</translation>
    </message>
    <message>
        <source>shy face | the: the shy-face card | your: your shy-face card | many: shy faces</source>
        <extracomment>A card with a shy face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt bẽn lẽn | the: lá hình mặt bẽn lẽn | card: lá hình mặt bẽn lẽn | your: lá hình mặt bẽn lẽn của bạn | many: hình mặt bẽn lẽn | two: hai hình mặt bẽn lẽn | pair: đôi hình mặt bẽn lẽn</translation>
    </message>
    <message>
        <source>calm face | the: the calm-face card | your: your calm-face card | many: calm faces</source>
        <extracomment>A card with a calm face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt bình tĩnh | the: lá hình mặt bình tĩnh | card: lá hình mặt bình tĩnh | your: lá hình mặt bình tĩnh của bạn | many: hình mặt bình tĩnh | two: hai hình mặt bình tĩnh | pair: đôi hình mặt bình tĩnh</translation>
    </message>
    <message>
        <source>proud face | the: the proud-face card | your: your proud-face card | many: proud faces</source>
        <extracomment>A card with a proud face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt tự hào | the: lá hình mặt tự hào | card: lá hình mặt tự hào | your: lá hình mặt tự hào của bạn | many: hình mặt tự hào | two: hai hình mặt tự hào | pair: đôi hình mặt tự hào</translation>
    </message>
    <message>
        <source>puzzled face | the: the puzzled-face card | your: your puzzled-face card | many: puzzled faces</source>
        <extracomment>A card with a puzzled face. Taking it must not sound like a taunt, or like a kiss.</extracomment>
        <translation>khuôn mặt thắc mắc | the: lá hình mặt thắc mắc | card: lá hình mặt thắc mắc | your: lá hình mặt thắc mắc của bạn | many: hình mặt thắc mắc | two: hai hình mặt thắc mắc | pair: đôi hình mặt thắc mắc</translation>
    </message>
    <message>
        <source>{count} | the: the {count} | your: your {count} | many: {count:plural}</source>
        <extracomment>A counting card, which has a numeral or that many things. {count} is a word, from one to 13. &quot;plural&quot; is a form of English alone: use your own.</extracomment>
        <translation>số {count} | the: lá bài số {count} | card: lá bài số {count} | your: lá bài số {count} của bạn | many: số {count} | two: hai lá bài số {count} | pair: đôi số {count}</translation>
    </message>
    <message>
        <source>spades</source>
        <extracomment>A suit, as in &quot;seven of spades&quot;.</extracomment>
        <translation>bích</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>A suit, as in &quot;seven of hearts&quot;.</extracomment>
        <translation>cơ</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>A suit, as in &quot;seven of diamonds&quot;.</extracomment>
        <translation>rô</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>A suit, as in &quot;seven of clubs&quot;.</extracomment>
        <translation>tép</translation>
    </message>
    <message>
        <source>two of {suit} | the: the two of {suit} | your: your two of {suit} | many: twos</source>
        <extracomment>A card. Forms: &quot;You take the two of clubs&quot;, &quot;June takes your two of clubs&quot;, &quot;twos&quot;.</extracomment>
        <translation>[2=hai] {suit} | the: lá [2=hai] {suit} | card: lá [2=hai] {suit} | your: lá [2=hai] {suit} của bạn | many: [2=hai] | two: hai lá [2=hai] | pair: đôi [2=hai]</translation>
    </message>
    <message>
        <source>three of {suit} | the: the three of {suit} | your: your three of {suit} | many: threes</source>
        <extracomment>A card. Forms: &quot;You take the three of clubs&quot;, &quot;June takes your three of clubs&quot;, &quot;threes&quot;.</extracomment>
        <translation>[3=ba] {suit} | the: lá [3=ba] {suit} | card: lá [3=ba] {suit} | your: lá [3=ba] {suit} của bạn | many: [3=ba] | two: hai lá [3=ba] | pair: đôi [3=ba]</translation>
    </message>
    <message>
        <source>four of {suit} | the: the four of {suit} | your: your four of {suit} | many: fours</source>
        <extracomment>A card. Forms: &quot;You take the four of clubs&quot;, &quot;June takes your four of clubs&quot;, &quot;fours&quot;.</extracomment>
        <translation>[4=bốn] {suit} | the: lá [4=bốn] {suit} | card: lá [4=bốn] {suit} | your: lá [4=bốn] {suit} của bạn | many: [4=bốn] | two: hai lá [4=bốn] | pair: đôi [4=bốn]</translation>
    </message>
    <message>
        <source>five of {suit} | the: the five of {suit} | your: your five of {suit} | many: fives</source>
        <extracomment>A card. Forms: &quot;You take the five of clubs&quot;, &quot;June takes your five of clubs&quot;, &quot;fives&quot;.</extracomment>
        <translation>[5=năm] {suit} | the: lá [5=năm] {suit} | card: lá [5=năm] {suit} | your: lá [5=năm] {suit} của bạn | many: [5=năm] | two: hai lá [5=năm] | pair: đôi [5=năm]</translation>
    </message>
    <message>
        <source>six of {suit} | the: the six of {suit} | your: your six of {suit} | many: sixes</source>
        <extracomment>A card. Forms: &quot;You take the six of clubs&quot;, &quot;June takes your six of clubs&quot;, &quot;sixes&quot;.</extracomment>
        <translation>[6=sáu] {suit} | the: lá [6=sáu] {suit} | card: lá [6=sáu] {suit} | your: lá [6=sáu] {suit} của bạn | many: [6=sáu] | two: hai lá [6=sáu] | pair: đôi [6=sáu]</translation>
    </message>
    <message>
        <source>seven of {suit} | the: the seven of {suit} | your: your seven of {suit} | many: sevens</source>
        <extracomment>A card. Forms: &quot;You take the seven of clubs&quot;, &quot;June takes your seven of clubs&quot;, &quot;sevens&quot;.</extracomment>
        <translation>[7=bảy] {suit} | the: lá [7=bảy] {suit} | card: lá [7=bảy] {suit} | your: lá [7=bảy] {suit} của bạn | many: [7=bảy] | two: hai lá [7=bảy] | pair: đôi [7=bảy]</translation>
    </message>
    <message>
        <source>eight of {suit} | the: the eight of {suit} | your: your eight of {suit} | many: eights</source>
        <extracomment>A card. Forms: &quot;You take the eight of clubs&quot;, &quot;June takes your eight of clubs&quot;, &quot;eights&quot;.</extracomment>
        <translation>[8=tám] {suit} | the: lá [8=tám] {suit} | card: lá [8=tám] {suit} | your: lá [8=tám] {suit} của bạn | many: [8=tám] | two: hai lá [8=tám] | pair: đôi [8=tám]</translation>
    </message>
    <message>
        <source>nine of {suit} | the: the nine of {suit} | your: your nine of {suit} | many: nines</source>
        <extracomment>A card. Forms: &quot;You take the nine of clubs&quot;, &quot;June takes your nine of clubs&quot;, &quot;nines&quot;.</extracomment>
        <translation>[9=chín] {suit} | the: lá [9=chín] {suit} | card: lá [9=chín] {suit} | your: lá [9=chín] {suit} của bạn | many: [9=chín] | two: hai lá [9=chín] | pair: đôi [9=chín]</translation>
    </message>
    <message>
        <source>ten of {suit} | the: the ten of {suit} | your: your ten of {suit} | many: tens</source>
        <extracomment>A card. Forms: &quot;You take the ten of clubs&quot;, &quot;June takes your ten of clubs&quot;, &quot;tens&quot;.</extracomment>
        <translation>[10=mười] {suit} | the: lá [10=mười] {suit} | card: lá [10=mười] {suit} | your: lá [10=mười] {suit} của bạn | many: [10=mười] | two: hai lá [10=mười] | pair: đôi [10=mười]</translation>
    </message>
    <message>
        <source>jack of {suit} | the: the jack of {suit} | your: your jack of {suit} | many: jacks</source>
        <extracomment>A card. Forms: &quot;You take the jack of clubs&quot;, &quot;June takes your jack of clubs&quot;, &quot;jacks&quot;.</extracomment>
        <translation>[J=gi] {suit} | the: lá [J=gi] {suit} | card: lá [J=gi] {suit} | your: lá [J=gi] {suit} của bạn | many: [J=gi] | two: hai lá [J=gi] | pair: đôi [J=gi]</translation>
    </message>
    <message>
        <source>queen of {suit} | the: the queen of {suit} | your: your queen of {suit} | many: queens</source>
        <extracomment>A card. Forms: &quot;You take the queen of clubs&quot;, &quot;June takes your queen of clubs&quot;, &quot;queens&quot;.</extracomment>
        <translation>[Q=quy] {suit} | the: lá [Q=quy] {suit} | card: lá [Q=quy] {suit} | your: lá [Q=quy] {suit} của bạn | many: [Q=quy] | two: hai lá [Q=quy] | pair: đôi [Q=quy]</translation>
    </message>
    <message>
        <source>king of {suit} | the: the king of {suit} | your: your king of {suit} | many: kings</source>
        <extracomment>A card. Forms: &quot;You take the king of clubs&quot;, &quot;June takes your king of clubs&quot;, &quot;kings&quot;.</extracomment>
        <translation>[K=ca] {suit} | the: lá [K=ca] {suit} | card: lá [K=ca] {suit} | your: lá [K=ca] {suit} của bạn | many: [K=ca] | two: hai lá [K=ca] | pair: đôi [K=ca]</translation>
    </message>
    <message>
        <source>ace of {suit} | the: the ace of {suit} | your: your ace of {suit} | many: aces</source>
        <extracomment>A card. Forms: &quot;You take the ace of clubs&quot;, &quot;June takes your ace of clubs&quot;, &quot;aces&quot;.</extracomment>
        <translation>[A=át] {suit} | the: lá [A=át] {suit} | card: lá [A=át] {suit} | your: lá [A=át] {suit} của bạn | many: [A=át] | two: hai lá [A=át] | pair: đôi [A=át]</translation>
    </message>
    <message>
        <source>apple | the: an apple | your: your apple | many: apples</source>
        <extracomment>A picture card. Forms: &quot;You take an apple&quot;, &quot;June takes your apple&quot;, &quot;apples&quot;.</extracomment>
        <translation>táo | the: một quả táo | card: lá hình táo | your: lá hình táo của bạn | many: táo | two: hai quả táo | pair: đôi táo</translation>
    </message>
    <message>
        <source>duck | the: a duck | your: your duck | many: ducks</source>
        <extracomment>A picture card. Forms: &quot;You take a duck&quot;, &quot;June takes your duck&quot;, &quot;ducks&quot;.</extracomment>
        <translation>vịt | the: một chú vịt | card: lá hình chú vịt | your: lá hình chú vịt của bạn | many: vịt | two: hai chú vịt | pair: đôi vịt</translation>
    </message>
    <message>
        <source>house | the: a house | your: your house | many: houses</source>
        <extracomment>A picture card. Forms: &quot;You take a house&quot;, &quot;June takes your house&quot;, &quot;houses&quot;.</extracomment>
        <translation>ngôi nhà | the: một ngôi nhà | card: lá hình ngôi nhà | your: lá hình ngôi nhà của bạn | many: ngôi nhà | two: hai ngôi nhà | pair: đôi hình ngôi nhà</translation>
    </message>
    <message>
        <source>fish | the: a fish | your: your fish | many: fish</source>
        <extracomment>A picture card. Forms: &quot;You take a fish&quot;, &quot;June takes your fish&quot;, &quot;fish&quot;.</extracomment>
        <translation>cá | the: một chú cá | card: lá hình chú cá | your: lá hình chú cá của bạn | many: cá | two: hai chú cá | pair: đôi cá</translation>
    </message>
    <message>
        <source>tree | the: a tree | your: your tree | many: trees</source>
        <extracomment>A picture card. Forms: &quot;You take a tree&quot;, &quot;June takes your tree&quot;, &quot;trees&quot;.</extracomment>
        <translation>cây xanh | the: một cái cây | card: lá hình cây xanh | your: lá hình cây xanh của bạn | many: cây xanh | two: hai cái cây | pair: đôi hình cây xanh</translation>
    </message>
    <message>
        <source>car | the: a car | your: your car | many: cars</source>
        <extracomment>A picture card. Forms: &quot;You take a car&quot;, &quot;June takes your car&quot;, &quot;cars&quot;.</extracomment>
        <translation>ô tô | the: một chiếc ô tô | card: lá hình ô tô | your: lá hình ô tô của bạn | many: ô tô | two: hai chiếc ô tô | pair: đôi ô tô</translation>
    </message>
    <message>
        <source>moon | the: a moon | your: your moon | many: moons</source>
        <extracomment>A picture card. Forms: &quot;You take a moon&quot;, &quot;June takes your moon&quot;, &quot;moons&quot;.</extracomment>
        <translation>mặt trăng | the: một mặt trăng | card: lá hình mặt trăng | your: lá hình mặt trăng của bạn | many: mặt trăng | two: hai mặt trăng | pair: đôi hình mặt trăng</translation>
    </message>
    <message>
        <source>butterfly | the: a butterfly | your: your butterfly | many: butterflies</source>
        <extracomment>A picture card. Forms: &quot;You take a butterfly&quot;, &quot;June takes your butterfly&quot;, &quot;butterflies&quot;.</extracomment>
        <translation>bươm bướm | the: một chú bươm bướm | card: lá hình bươm bướm | your: lá hình bươm bướm của bạn | many: bươm bướm | two: hai chú bươm bướm | pair: đôi bươm bướm</translation>
    </message>
    <message>
        <source>boat | the: a boat | your: your boat | many: boats</source>
        <extracomment>A picture card. Forms: &quot;You take a boat&quot;, &quot;June takes your boat&quot;, &quot;boats&quot;.</extracomment>
        <translation>thuyền | the: một chiếc thuyền | card: lá hình thuyền | your: lá hình thuyền của bạn | many: thuyền | two: hai chiếc thuyền | pair: đôi thuyền</translation>
    </message>
    <message>
        <source>flower | the: a flower | your: your flower | many: flowers</source>
        <extracomment>A picture card. Forms: &quot;You take a flower&quot;, &quot;June takes your flower&quot;, &quot;flowers&quot;.</extracomment>
        <translation>bông hoa | the: một bông hoa | card: lá hình bông hoa | your: lá hình bông hoa của bạn | many: bông hoa | two: hai bông hoa | pair: đôi hình bông hoa</translation>
    </message>
    <message>
        <source>umbrella | the: an umbrella | your: your umbrella | many: umbrellas</source>
        <extracomment>A picture card. Forms: &quot;You take an umbrella&quot;, &quot;June takes your umbrella&quot;, &quot;umbrellas&quot;.</extracomment>
        <translation>chiếc ô | the: một chiếc ô | card: lá hình chiếc ô | your: lá hình chiếc ô của bạn | many: ô | two: hai chiếc ô | pair: đôi hình chiếc ô</translation>
    </message>
    <message>
        <source>beach ball | the: a beach ball | your: your beach ball | many: beach balls</source>
        <extracomment>A picture card. Forms: &quot;You take a beach ball&quot;, &quot;beach balls&quot;.</extracomment>
        <translation>bóng hơi | the: một quả bóng hơi | card: lá hình bóng hơi | your: lá hình bóng hơi của bạn | many: bóng hơi | two: hai quả bóng hơi | pair: đôi bóng hơi</translation>
    </message>
    <message>
        <source>sun | the: a sun | your: your sun | many: suns</source>
        <extracomment>A picture card. Forms: &quot;You take a sun&quot;, &quot;June takes your sun&quot;, &quot;suns&quot;.</extracomment>
        <translation>mặt trời | the: một mặt trời | card: lá hình mặt trời | your: lá hình mặt trời của bạn | many: mặt trời | two: hai mặt trời | pair: đôi hình mặt trời</translation>
    </message>
    <message>
        <source>joker | the: the joker | your: your joker</source>
        <extracomment>A card. Forms: &quot;You take the joker&quot;, &quot;June takes your joker&quot;.</extracomment>
        <translation>Joker | the: lá Joker | card: lá Joker | your: lá Joker của bạn | gender: he</translation>
    </message>
    <message>
        <source>Old Maid | the: the Old Maid | your: the Old Maid | gender: she</source>
        <extracomment>The odd card, by a kind local name: &quot;Walt has the Old Maid&quot;, &quot;June takes the Old Maid&quot;.</extracomment>
        <translation>Phu nhân Cốm | the: lá Phu nhân Cốm | card: lá Phu nhân Cốm | your: lá Phu nhân Cốm của bạn | gender: she</translation>
    </message>
    <message>
        <source>Old Boy | the: the Old Boy | gender: he</source>
        <extracomment>The odd card when it is the jack of spades. Form: &quot;Walt has the Old Boy&quot;.</extracomment>
        <translation>Hiệp sĩ Bắp | the: lá Hiệp sĩ Bắp | card: lá Hiệp sĩ Bắp | your: lá Hiệp sĩ Bắp của bạn | gender: he</translation>
    </message>
    <message>
        <source>Old King | the: the Old King | gender: he</source>
        <extracomment>The odd card when it is the king of spades. Give the forms that the Old Boy has.</extracomment>
        <translation>Vua Bánh Bao | the: lá Vua Bánh Bao | card: lá Vua Bánh Bao | your: lá Vua Bánh Bao của bạn | gender: he</translation>
    </message>
    <message>
        <source>J Q K A</source>
        <extracomment>The letters on the jack, queen, king and ace, with spaces between: &quot;V D R A&quot; in French.</extracomment>
        <translation>J Q K A</translation>
    </message>
    <message>
        <source>s h d c</source>
        <extracomment>For a braille display, a letter or two for spades, hearts, diamonds and clubs.</extracomment>
        <translation>b c r t</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>For a braille display: &quot;7c&quot; is the seven of clubs. Put the suit first if your language does.</extracomment>
        <translation>{rank}{suit}</translation>
    </message>
    <message>
        <source>{name} | the: the {name} card | your: your {name} card | many: {name} cards</source>
        <extracomment>A card that a family has named, such as Grandpa or dog. Nothing is known of the name&apos;s gender, so let your word for &quot;card&quot; carry the grammar, in every form that any card has.</extracomment>
        <translation>{name} | the: lá hình {name} | card: lá hình {name} | your: lá hình {name} của bạn | many: hình {name} | two: hai lá hình {name} | pair: đôi hình {name}</translation>
    </message>
    <message>
        <source>picture with the {sticker} | the: the picture with the {sticker} | your: your picture with the {sticker} | many: pictures with the {sticker}</source>
        <extracomment>A card that a family has not named. It has a small sticker in its corner, to call it by. {sticker} is a picture card, such as duck or moon, and has that card&apos;s forms: {sticker:the}. Give every form that any card has.</extracomment>
        <translation>ảnh dán hình {sticker} | the: tấm ảnh dán hình {sticker} | card: tấm ảnh dán hình {sticker} | your: tấm ảnh dán hình {sticker} của bạn | many: ảnh dán hình {sticker} | two: hai tấm ảnh dán hình {sticker} | pair: đôi ảnh dán hình {sticker}</translation>
    </message>
    <message>
        <source>surprise picture | the: the surprise picture | your: the surprise picture</source>
        <extracomment>A family&apos;s own picture in the Old Maid&apos;s place, with no name. Give every form that any card has.</extracomment>
        <translation>tấm ảnh bất ngờ | the: tấm ảnh bất ngờ | card: tấm ảnh bất ngờ | your: tấm ảnh bất ngờ của bạn | many: ảnh bất ngờ | two: hai tấm ảnh bất ngờ | pair: đôi ảnh bất ngờ</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>empty place, for no pair, {place} of {count}</source>
        <extracomment>The empty place after a child&apos;s cards. They choose it if the new card has no pair.</extracomment>
        <translation>ô trống, cho lá chưa có đôi, {place} trên {count}</translation>
    </message>
    <message>
        <source>secret, {place} of {count}</source>
        <extracomment>A card that is drawn face up, but that a voice must not name: &quot;secret, 3 of 6&quot;.</extracomment>
        <translation>bí mật, {place} trên {count}</translation>
    </message>
    <message>
        <source>card {place} of {count}</source>
        <extracomment>A face-down card: &quot;card 3 of 6&quot;.</extracomment>
        <translation>lá úp, {place} trên {count}</translation>
    </message>
    <message>
        <source>pair of {card:many}, {place} of {count}</source>
        <extracomment>&quot;pair of fives, 1 of 3&quot;</extracomment>
        <translation>{card:pair}, {place} trên {count}</translation>
    </message>
    <message>
        <source>{card}, {place} of {count}</source>
        <extracomment>&quot;seven of diamonds, 2 of 5&quot;</extracomment>
        <translation>{card}, {place} trên {count}</translation>
    </message>
    <message>
        <source>{card}, {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, {maid}, {place} trên {count}</translation>
    </message>
    <message>
        <source>{card}, maybe {maid:the}, {place} of {count}</source>
        <extracomment>&quot;queen of hearts, maybe the Old Maid, 5 of 5&quot;</extracomment>
        <translation>{card}, có thể là {maid}, {place} trên {count}</translation>
    </message>
    <message>
        <source>No pair</source>
        <extracomment>The label on the odd card, where that is one of a family&apos;s own pictures. Keep it short.</extracomment>
        <translation>Lá lẻ</translation>
    </message>
    <message>
        <source>{maid}?</source>
        <extracomment>The label on a queen that may turn out to be the odd card: &quot;Old Maid?&quot;</extracomment>
        <translation>{maid}?</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Rose | gender: she</source>
        <extracomment>The fox. Choose names that are easy to say and to tell apart. Add forms as you need them.</extracomment>
        <translation>Hồng | gender: she</translation>
    </message>
    <message>
        <source>Walt | gender: he</source>
        <extracomment>The bear&apos;s name, as in &quot;Walt is safe!&quot;</extracomment>
        <translation>Nâu | gender: he</translation>
    </message>
    <message>
        <source>June | gender: she</source>
        <extracomment>The cat&apos;s name, as in &quot;June is safe!&quot;</extracomment>
        <translation>Miu | gender: she</translation>
    </message>
    <message>
        <source>Max | gender: he</source>
        <extracomment>The dog&apos;s name, as in &quot;Max is safe!&quot;</extracomment>
        <translation>Đốm | gender: he</translation>
    </message>
    <message>
        <source>Lily | gender: she</source>
        <extracomment>The rabbit&apos;s name, as in &quot;Lily is safe!&quot;</extracomment>
        <translation>Tuyết | gender: she</translation>
    </message>
    <message>
        <source>Hugo | gender: he</source>
        <extracomment>The owl&apos;s name, as in &quot;Hugo is safe!&quot;</extracomment>
        <translation>Khôi | gender: he</translation>
    </message>
    <message>
        <source>Bella | gender: she</source>
        <extracomment>The elephant&apos;s name, as in &quot;Bella is safe!&quot;</extracomment>
        <translation>Su Su | gender: she</translation>
    </message>
    <message>
        <source>Finn | gender: he</source>
        <extracomment>The frog&apos;s name, as in &quot;Finn is safe!&quot;</extracomment>
        <translation>Ộp | gender: he</translation>
    </message>
</context>
<context>
    <name>Character</name>
    <message>
        <source>Hee hee! That tickles my tail!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Hi hi! Nhột đuôi tớ quá!</translation>
    </message>
    <message>
        <source>I have a trick up my sleeve!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Tớ có trò này hay lắm!</translation>
    </message>
    <message>
        <source>Knock, knock! It&apos;s me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Cốc, cốc, cốc! Tớ đây mà!</translation>
    </message>
    <message>
        <source>I can hide. Now you see me!</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Tớ trốn này. Tớ lại ra rồi!</translation>
    </message>
    <message>
        <source>Hee hee! I love a good joke.</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Hi hi! Tớ thích đùa lắm.</translation>
    </message>
    <message>
        <source>I&apos;m tiptoeing. Can you hear me?</source>
        <extracomment>The fox, who is a playful joker.</extracomment>
        <translation>Tớ đi rón rén. Bạn nghe thấy không?</translation>
    </message>
    <message>
        <source>Ho ho! Is it time for honey?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Hô hô! Đến giờ ăn mật ong chưa?</translation>
    </message>
    <message>
        <source>My tummy is rumbling!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Bụng tớ réo ùng ục rồi!</translation>
    </message>
    <message>
        <source>Who wants a big bear hug?</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Ai muốn ôm gấu một cái nào?</translation>
    </message>
    <message>
        <source>Yawn! I need a little nap.</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Oáp! Tớ chợp mắt một lát nhé.</translation>
    </message>
    <message>
        <source>Oops, my paws are sticky!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Ối, tay tớ dính nhơm nhớp!</translation>
    </message>
    <message>
        <source>Mmm, I smell pancakes!</source>
        <extracomment>The bear, who is slow, cosy and always hungry.</extracomment>
        <translation>Chà, thơm mùi bánh rán quá!</translation>
    </message>
    <message>
        <source>Meow! I love to play.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Meo meo! Tớ thích chơi lắm.</translation>
    </message>
    <message>
        <source>Purr, purr. That&apos;s nice!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Rừ, rừ. Dễ chịu quá!</translation>
    </message>
    <message>
        <source>Do you like my whiskers?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Bộ ria của tớ đẹp không?</translation>
    </message>
    <message>
        <source>I just washed my paws.</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Tớ vừa rửa chân sạch bong.</translation>
    </message>
    <message>
        <source>Is that a ball of wool?</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Có phải cuộn len kia không?</translation>
    </message>
    <message>
        <source>I found a sunny spot!</source>
        <extracomment>The cat, who is neat and a little proud.</extracomment>
        <translation>Tớ tìm được chỗ sưởi nắng rồi!</translation>
    </message>
    <message>
        <source>Woof! You are my best friend.</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Gâu gâu! Tớ quý bạn nhất.</translation>
    </message>
    <message>
        <source>My tail won&apos;t stop wagging!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Đuôi tớ cứ vẫy tít thôi!</translation>
    </message>
    <message>
        <source>Did somebody say ball?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Ai vừa rủ chơi bóng thế?</translation>
    </message>
    <message>
        <source>Sniff, sniff! I smell a pair!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Khịt, khịt! Tớ đánh hơi thấy một đôi!</translation>
    </message>
    <message>
        <source>Where did I bury my bone?</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Tớ giấu khúc xương ở đâu nhỉ?</translation>
    </message>
    <message>
        <source>This is the best day ever!</source>
        <extracomment>The dog, who is eager and loyal.</extracomment>
        <translation>Hôm nay vui ơi là vui!</translation>
    </message>
    <message>
        <source>Hop, hop! Look at my long ears!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Nhảy, nhảy! Xem tai tớ dài chưa này!</translation>
    </message>
    <message>
        <source>Crunch! I love carrots.</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Rôm rốp! Tớ mê cà rốt lắm.</translation>
    </message>
    <message>
        <source>Can you wiggle your nose?</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Bạn có biết chun mũi không?</translation>
    </message>
    <message>
        <source>I can&apos;t sit still!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Tớ chẳng ngồi yên được đâu!</translation>
    </message>
    <message>
        <source>Let&apos;s have a hopping race!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Chúng mình thi nhảy nhé!</translation>
    </message>
    <message>
        <source>My tail is so fluffy!</source>
        <extracomment>The rabbit, who is quick and bouncy.</extracomment>
        <translation>Đuôi tớ mềm như bông ấy!</translation>
    </message>
    <message>
        <source>Hoo, hoo! I can see you!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Hu hú! Tớ thấy bạn rồi nhé!</translation>
    </message>
    <message>
        <source>Hmm, let me think.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Hừm, để tớ nghĩ xem nào.</translation>
    </message>
    <message>
        <source>I read a book about this.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Tớ đọc điều này trong sách rồi.</translation>
    </message>
    <message>
        <source>I stayed up all night!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Tớ thức suốt cả đêm đấy!</translation>
    </message>
    <message>
        <source>I like counting the stars.</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Tớ thích đếm sao trên trời.</translation>
    </message>
    <message>
        <source>Look how my head turns!</source>
        <extracomment>The owl, who is wise and thoughtful.</extracomment>
        <translation>Xem tớ xoay đầu này!</translation>
    </message>
    <message>
        <source>Toot, toot! That&apos;s my trunk!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Tò tí te! Tớ thổi kèn đấy!</translation>
    </message>
    <message>
        <source>Stomp, stomp! Here I come!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Thình, thịch! Tớ đến đây!</translation>
    </message>
    <message>
        <source>I never forget a friend.</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Tớ chẳng bao giờ quên bạn bè.</translation>
    </message>
    <message>
        <source>Flap, flap go my ears!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Tai tớ phe phẩy như cái quạt!</translation>
    </message>
    <message>
        <source>Who wants a shower? Splash!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Ai muốn tắm mưa nào? Rào rào!</translation>
    </message>
    <message>
        <source>Ah, ah, achoo! What a sneeze!</source>
        <extracomment>The elephant, who is big, gentle and musical.</extracomment>
        <translation>Hắt, hắt, hắt xì! To quá đi!</translation>
    </message>
    <message>
        <source>Ribbit! I can jump so high!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Ộp ộp! Tớ nhảy cao lắm nhé!</translation>
    </message>
    <message>
        <source>Splish, splash! I love puddles.</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Bì bõm! Tớ mê vũng nước lắm.</translation>
    </message>
    <message>
        <source>La, la, la! Sing with me!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>La, la, la! Hát cùng tớ nào!</translation>
    </message>
    <message>
        <source>Was that a fly? Yum!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Con ruồi đấy à? Ngon quá!</translation>
    </message>
    <message>
        <source>I hope it rains today!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Ước gì hôm nay trời mưa!</translation>
    </message>
    <message>
        <source>My feet are all wet!</source>
        <extracomment>The frog, who is a cheerful singer who loves water.</extracomment>
        <translation>Chân tớ ướt hết cả rồi!</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <extracomment>The Old Maid, as a child draws her.</extracomment>
        <translation>Ú òa!</translation>
    </message>
    <message>
        <source>Bye-bye!</source>
        <extracomment>The Old Maid, as an animal takes her from the child.</extracomment>
        <translation>Tạm biệt nhé!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} visited me last time!</source>
        <extracomment>The animal who was left with the Old Maid in the game before. It is pleased.</extracomment>
        <translation>Ván trước {maid} đến thăm tớ đấy!</translation>
    </message>
    <message>
        <source>Last time, I had {maid:the}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ván trước tớ gặp {maid} đấy!</translation>
    </message>
    <message>
        <source>I had a visitor last time!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ván trước tớ có khách đến chơi!</translation>
    </message>
    <message>
        <source>Pick one!</source>
        <extracomment>An animal who holds out its cards.</extracomment>
        <translation>Rút một lá nhé!</translation>
    </message>
    <message>
        <source>Take a card!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Rút bài đi nào!</translation>
    </message>
    <message>
        <source>Choose one!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Chọn một lá nhé!</translation>
    </message>
    <message>
        <source>Pick one, {you}!</source>
        <extracomment>An animal who holds out its cards: &quot;Pick one, Mia!&quot;</extracomment>
        <translation>{you} ơi, rút một lá nhé!</translation>
    </message>
    <message>
        <source>Take a card, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Mời {you} rút bài nhé!</translation>
    </message>
    <message>
        <source>Choose one, {you}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{you} ơi, chọn một lá nhé!</translation>
    </message>
    <message>
        <source>Pick one from {giver}.</source>
        <extracomment>After &quot;Your turn.&quot;: &quot;Pick one from Sam.&quot;</extracomment>
        <translation>Rút một lá của {giver} nhé.</translation>
    </message>
    <message>
        <source>Take a card from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Rút bài của {giver} nào.</translation>
    </message>
    <message>
        <source>Choose one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Chọn một lá của {giver} nhé.</translation>
    </message>
    <message>
        <source>That&apos;s {player}!</source>
        <extracomment>The child has touched a player: &quot;That&apos;s Rose!&quot;</extracomment>
        <translation>Đây là {player}!</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Take your time. Pick any card when you are ready.</source>
        <extracomment>After a long wait on the player&apos;s turn.</extracomment>
        <translation>Cứ thong thả nhé. Khi nào sẵn sàng thì rút lá nào cũng được.</translation>
    </message>
    <message>
        <source>The arrow keys say each card. Press Enter on both.</source>
        <extracomment>To a blind child, who looks for a pair among their cards. &quot;Enter&quot; is the key.</extracomment>
        <translation>Nhấn phím mũi tên để nghe từng lá. Nhấn Enter ở cả hai lá.</translation>
    </message>
    <message>
        <source>Use the arrows to find it, or the empty place. Then press Enter.</source>
        <extracomment>To a blind child, who looks for the partner of the card drawn. &quot;Enter&quot; is the key.</extracomment>
        <translation>Dùng phím mũi tên để tìm lá giống nó, hoặc ô trống. Rồi nhấn Enter.</translation>
    </message>
    <message>
        <source>Press Enter.</source>
        <extracomment>To a blind child, where any card will do. &quot;Enter&quot; is the key.</extracomment>
        <translation>Nhấn Enter nhé.</translation>
    </message>
    <message>
        <source>{giver} giggles!</source>
        <extracomment>Said of the player who holds out the cards, as you point at one: &quot;Rose giggles!&quot;</extracomment>
        <translation>{giver} cười khúc khích!</translation>
    </message>
    <message>
        <source>Let&apos;s practice! Two the same make a pair.</source>
        <extracomment>Opens the practice game.</extracomment>
        <translation>Mình cùng tập chơi nhé! Hai lá giống nhau là một đôi.</translation>
    </message>
    <message>
        <source>Put down all your cards, and you are safe.</source>
        <extracomment>In the practice game, after the child&apos;s first pair.</extracomment>
        <translation>Hạ hết bài là bạn về đích.</translation>
    </message>
    <message>
        <source>Touch them both, or use the arrows and Enter.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot; &quot;Enter&quot; is the key.</extracomment>
        <translation>Chạm vào cả hai lá, hoặc dùng phím mũi tên và Enter.</translation>
    </message>
    <message>
        <source>Touch them both.</source>
        <extracomment>In the practice game, after &quot;Find two the same!&quot;</extracomment>
        <translation>Chạm vào cả hai lá nhé.</translation>
    </message>
    <message>
        <source>Touch the one that is the same.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>Chạm vào lá giống như thế nhé.</translation>
    </message>
    <message>
        <source>If not, put it in the empty place.</source>
        <extracomment>In the practice game, after &quot;Do you have one too?&quot;</extracomment>
        <translation>Nếu không có thì đặt vào ô trống.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them, or press Enter.</source>
        <extracomment>The child&apos;s first turn in the practice game. &quot;Enter&quot; is the key.</extracomment>
        <translation>Đến lượt bạn. {giver} đang xòe bài. Chạm vào lá nào cũng được, hoặc nhấn Enter.</translation>
    </message>
    <message>
        <source>Your turn. {giver} holds out some cards. Touch any one of them.</source>
        <extracomment>The child&apos;s first turn in the practice game.</extracomment>
        <translation>Đến lượt bạn. {giver} đang xòe bài. Chạm vào lá nào cũng được.</translation>
    </message>
    <message>
        <source>Well done! Now the others have a turn.</source>
        <extracomment>In the practice game, after a pair.</extracomment>
        <translation>Giỏi quá! Giờ đến lượt các bạn khác.</translation>
    </message>
    <message>
        <source>Now try to pass {maid:her/him} on to a friend!</source>
        <extracomment>In the practice game, after drawing the Old Maid. It is the aim of the game.</extracomment>
        <translation>Giờ thử để bạn khác rút trúng {maid:the} xem!</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I&apos;m {player}. Show my cards</source>
        <extracomment>The button that lifts the curtain: &quot;I&apos;m Mia. Show my cards&quot;.</extracomment>
        <translation>{player} đây. Mở bài nào</translation>
    </message>
    <message>
        <source>Next player</source>
        <extracomment>The screen that hides the cards between two people&apos;s turns.</extracomment>
        <translation>Người tiếp theo</translation>
    </message>
</context>
<context>
    <name>Draw</name>
    <message>
        <source>You take {card:the}. It&apos;s a pair! You put down your {card:many}.</source>
        <extracomment>&quot;You take the seven of clubs. It&apos;s a pair! You put down your sevens.&quot;</extracomment>
        <translation>Bạn rút được {card:the}. Thành đôi rồi! Bạn hạ {card:pair}.</translation>
    </message>
    <message>
        <source>You get {card:the}, and it matches! You put down your {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn rút trúng {card:the}, có đôi rồi! Bạn hạ {card:pair}.</translation>
    </message>
    <message>
        <source>You draw {card:the}, and that makes a pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn rút ra {card:the}, thế là có {card:pair}!</translation>
    </message>
    <message>
        <source>You take {card:the}. No pair this time.</source>
        <extracomment>&quot;You take the four of hearts. No pair this time.&quot;</extracomment>
        <translation>Bạn rút được {card:the}. Lần này chưa có đôi.</translation>
    </message>
    <message>
        <source>You get {card:the}. No match.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn rút trúng {card:the}. Chưa ghép được.</translation>
    </message>
    <message>
        <source>You draw {card:the}, and keep it in your hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn rút ra {card:the} và giữ lại trên tay.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your}.</source>
        <extracomment>&quot;June takes your queen of hearts.&quot; Small children hear it too.</extracomment>
        <translation>{taker} rút {card:your}.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} chọn {card:your}.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} rút trúng {card:your}.</translation>
    </message>
    <message>
        <source>{taker} takes {card:your} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;June takes your four of hearts and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} rút {card:your} rồi hạ {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} picks {card:your}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} chọn {card:your} và ghép được {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} gets {card:your}, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} rút trúng {card:your}, thế là có {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver} and puts down a pair of {card:many}.</source>
        <extracomment>&quot;Walt takes a card from June and puts down a pair of fours.&quot;</extracomment>
        <translation>{taker} rút một lá của {giver} rồi hạ {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} picks a card from {giver}, and it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} chọn một lá của {giver} và ghép được {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} gets one of {giver}&apos;s cards, and lays down a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} rút bài của {giver}, thế là có {card:pair}.</translation>
    </message>
    <message>
        <source>{taker} takes a card from {giver}.</source>
        <extracomment>&quot;Walt takes a card from June.&quot;</extracomment>
        <translation>{taker} rút một lá của {giver}.</translation>
    </message>
    <message>
        <source>{taker} picks one of {giver}&apos;s cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} chọn một lá bài của {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets a card from {giver}&apos;s hand.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} rút một lá trên tay {giver}.</translation>
    </message>
    <message>
        <source>{taker} takes card {place} from {giver}.</source>
        <extracomment>On Easy: &quot;Walt takes card two from June.&quot;</extracomment>
        <translation>{taker} rút lá {place:ordinal} của {giver}.</translation>
    </message>
    <message>
        <source>{taker} picks card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} chọn lá {place:ordinal} của {giver}.</translation>
    </message>
    <message>
        <source>{taker} chooses card {place} from {giver}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} rút lá {place:ordinal} trên tay {giver}.</translation>
    </message>
    <message>
        <source>It goes down with {taker:her/his/their} {partner:ordinal} card: a pair of {card:many}.</source>
        <extracomment>On Easy, after a draw: &quot;It goes down with his first card: a pair of fours.&quot;</extracomment>
        <translation>{taker} ghép với lá {partner:ordinal} của mình rồi hạ {card:pair}.</translation>
    </message>
    <message>
        <source>It matches {taker:her/his/their} {partner:ordinal} card, so a pair of {card:many} goes down.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Lá ấy ghép được với lá {partner:ordinal} của {taker}, thế là có {card:pair}.</translation>
    </message>
    <message>
        <source>With {taker:her/his/their} {partner:ordinal} card, it makes a pair of {card:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Cùng với lá {partner:ordinal} trên tay, {taker} có {card:pair}.</translation>
    </message>
    <message>
        <source>You pick card {place}.</source>
        <extracomment>On Easy, before &quot;You take...&quot;: &quot;You pick card three.&quot;</extracomment>
        <translation>Bạn chọn lá {place:ordinal}.</translation>
    </message>
    <message>
        <source>Surprise! You take {maid:the}.</source>
        <extracomment>In the picture deck. A funny surprise, and no disaster.</extracomment>
        <translation>Bất ngờ chưa! Bạn rút trúng {maid:the}.</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Play Again</source>
        <extracomment>The main button after a game: a new deal with the same players.</extracomment>
        <translation>Chơi ván nữa</translation>
    </message>
    <message>
        <source>Up, up and away with the balloons!</source>
        <extracomment>An ending for a child who is safe. It describes a picture.</extracomment>
        <translation>Bay lên, bay lên cùng chùm bóng nào!</translation>
    </message>
    <message>
        <source>Look, a great big party cake!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Nhìn kìa, bánh kem to ơi là to!</translation>
    </message>
    <message>
        <source>Whoosh, a ride to the stars!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Vèo, mình bay lên các vì sao!</translation>
    </message>
    <message>
        <source>Look, a rainbow and a fluffy cloud!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Nhìn kìa, cầu vồng và mây bông!</translation>
    </message>
    <message>
        <source>Hooray, here comes the parade!</source>
        <extracomment>An ending for a child who is safe.</extracomment>
        <translation>Hoan hô, đoàn diễu hành đến rồi!</translation>
    </message>
    <message>
        <source>It&apos;s time for tea and cookies!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>Đến giờ uống trà, ăn bánh rồi!</translation>
    </message>
    <message>
        <source>Music on, it&apos;s time to dance!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>Nhạc lên rồi, cùng nhảy múa nào!</translation>
    </message>
    <message>
        <source>Look, a great big present!</source>
        <extracomment>An ending for a child who has the Old Maid.</extracomment>
        <translation>Nhìn kìa, hộp quà to ơi là to!</translation>
    </message>
    <message>
        <source>Blow up the balloons</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Thổi bóng bay</translation>
    </message>
    <message>
        <source>Blow out the candles</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Thổi nến</translation>
    </message>
    <message>
        <source>Launch the rocket</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Phóng tên lửa</translation>
    </message>
    <message>
        <source>Paint the rainbow</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Tô cầu vồng</translation>
    </message>
    <message>
        <source>Start the train</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Cho tàu chạy</translation>
    </message>
    <message>
        <source>Pour the tea</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Rót trà</translation>
    </message>
    <message>
        <source>Play the music</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Bật nhạc</translation>
    </message>
    <message>
        <source>Open the present</source>
        <extracomment>The name of a picture that a child can touch, after the game.</extracomment>
        <translation>Mở quà</translation>
    </message>
    <message>
        <source>Ooh! Once more!</source>
        <extracomment>After the first of two touches of that picture.</extracomment>
        <translation>Ồ! Lần nữa nào!</translation>
    </message>
    <message>
        <source>Surprise! Look what&apos;s here: {toy}!</source>
        <extracomment>After the second touch, a toy pops out: &quot;Surprise! Look what&apos;s here: Teapot!&quot;</extracomment>
        <translation>Bất ngờ chưa! Xem có gì này: {toy}!</translation>
    </message>
    <message>
        <source>Show All Hands</source>
        <extracomment>A button after the game, and the heading of its screen.</extracomment>
        <translation>Xem bài mọi người</translation>
    </message>
    <message>
        <source>What you were dealt</source>
        <extracomment>A heading above cards.</extracomment>
        <translation>Bài được chia cho bạn</translation>
    </message>
    <message>
        <source>What {player} was dealt</source>
        <extracomment>A heading above cards: &quot;What Rose was dealt&quot;.</extracomment>
        <translation>Bài được chia cho {player}</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>The screen after a game.</extracomment>
        <translation>Hết ván</translation>
    </message>
</context>
<context>
    <name>Goodbye</name>
    <message>
        <source>Thank you for playing! Now we all rest. Goodbye!</source>
        <extracomment>Said to a child after the last game. Warm, with no guilt and no &quot;come back soon&quot;.</extracomment>
        <translation>Cảm ơn bạn đã chơi cùng! Giờ chúng mình nghỉ thôi. Tạm biệt nhé!</translation>
    </message>
    <message>
        <source>This is our last game today. Have fun!</source>
        <extracomment>Said kindly to a child, in the last game that a grown-up has allowed.</extracomment>
        <translation>Đây là ván cuối của hôm nay. Chơi thật vui nhé!</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <extracomment>The button after the last game that a grown-up has allowed, and the screen that it opens.</extracomment>
        <translation>Tạm biệt</translation>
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
        <translation>(the usual end of a list)</translation>
    </message>
    <message>
        <source>(the usual middle of a list)</source>
        <extracomment>Copy this as it is, and lists are joined as CLDR says. Or write the middle of a list, with the fields {most} and {last}: &quot;{most}, {last}&quot;.</extracomment>
        <translation>(the usual middle of a list)</translation>
    </message>
    <message>
        <source>{most} or {last}</source>
        <extracomment>The end of a list of choices: &quot;Rose, Walt or June&quot;.</extracomment>
        <translation>{most} hoặc {last}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Only {most} can play at once. Let someone else sit out first.</source>
        <extracomment>Said when a ninth person is chosen to play. {most} is 8.</extracomment>
        <translation>Mỗi ván chỉ có {most} chỗ. Hãy để một người khác nghỉ trước đã.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <extracomment>At the top of the first screen, above the family&apos;s animals.</extracomment>
        <translation>Ai chơi nào?</translation>
    </message>
    <message>
        <source>Choose a game.</source>
        <extracomment>At the top of the first screen, while nobody has a name.</extracomment>
        <translation>Hãy chọn một trò chơi.</translation>
    </message>
    <message>
        <source>This is Old Maid, a card game.</source>
        <extracomment>Said at the first start, before &quot;Choose a game.&quot;</extracomment>
        <translation>Đây là trò chơi bài Phu nhân Cốm.</translation>
    </message>
    <message>
        <source>Tab moves on, and Enter chooses.</source>
        <extracomment>Shown and said at the first start, once a key has been pressed. Tab and Enter are keys.</extracomment>
        <translation>Nhấn Tab để di chuyển, nhấn Enter để chọn.</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>Under a plus sign, which adds a person.</extracomment>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Press for another place.</source>
        <extracomment>Says what a button does.</extracomment>
        <translation>Nhấn để đổi nơi chơi.</translation>
    </message>
    <message>
        <source>{player} is playing!</source>
        <extracomment>Said when a child&apos;s animal is touched on the first screen.</extracomment>
        <translation>{player} vào chơi rồi!</translation>
    </message>
    <message>
        <source>{player} is not playing now.</source>
        <extracomment>Said when that animal is touched again.</extracomment>
        <translation>{player} tạm nghỉ nhé.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language, as a child would read it: &quot;Français&quot;.</extracomment>
        <translation>Tiếng Việt</translation>
    </message>
    <message>
        <source>classic</source>
        <extracomment>Never shown. Which odd card families in your language play with. Write one of these as it is: classic (a queen), joker (a card of its own), old-boy (a jack) or old-king (a king).</extracomment>
        <translation>joker</translation>
    </message>
</context>
<context>
    <name>Little</name>
    <message>
        <source>You deal the cards.</source>
        <extracomment>The first sentence of a game.</extracomment>
        <translation>Bạn chia bài.</translation>
    </message>
    <message>
        <source>You give out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn phát bài cho mọi người.</translation>
    </message>
    <message>
        <source>You mix and deal the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn xáo rồi chia bài.</translation>
    </message>
    <message>
        <source>You find {cards:many}!</source>
        <extracomment>The first pairs: &quot;You find ducks and fish!&quot;</extracomment>
        <translation>Bạn tìm được {cards:pair}!</translation>
    </message>
    <message>
        <source>You match {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn ghép được {cards:pair}!</translation>
    </message>
    <message>
        <source>You put down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn hạ {cards:pair}!</translation>
    </message>
    <message>
        <source>{player} finds {cards:many}!</source>
        <extracomment>The first pairs: &quot;Rose finds ducks and fish!&quot; Never let it sound as if a duck and a fish made one pair.</extracomment>
        <translation>{player} tìm được {cards:pair}!</translation>
    </message>
    <message>
        <source>{player} matches {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} ghép được {cards:pair}!</translation>
    </message>
    <message>
        <source>{player} puts down {cards:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} hạ {cards:pair}!</translation>
    </message>
    <message>
        <source>You take {card:the}.</source>
        <extracomment>&quot;You take a duck.&quot;</extracomment>
        <translation>Bạn rút được {card:the}.</translation>
    </message>
    <message>
        <source>You get {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn có thêm {card:the}.</translation>
    </message>
    <message>
        <source>You pick {card:the}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn chọn được {card:the}.</translation>
    </message>
    <message>
        <source>{taker} picks from {giver}.</source>
        <extracomment>&quot;Walt picks from June.&quot; He takes one of her cards.</extracomment>
        <translation>{taker} rút bài của {giver}.</translation>
    </message>
    <message>
        <source>{taker} takes {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} rút một lá của {giver}.</translation>
    </message>
    <message>
        <source>{taker} gets {giver}&apos;s card.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{taker} chọn một lá của {giver}.</translation>
    </message>
    <message>
        <source>{player} finds two {card:many}!</source>
        <extracomment>&quot;Walt finds two ducks!&quot;</extracomment>
        <translation>{player} tìm được {card:two}!</translation>
    </message>
    <message>
        <source>{player} matches two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} ghép được {card:pair}!</translation>
    </message>
    <message>
        <source>{player} gets two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} có {card:two} rồi!</translation>
    </message>
    <message>
        <source>{player} is safe!</source>
        <extracomment>&quot;Rose is safe!&quot;</extracomment>
        <translation>{player} về đích rồi!</translation>
    </message>
    <message>
        <source>Now {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Thế là {player} về đích!</translation>
    </message>
    <message>
        <source>Look, {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Nhìn kìa, {player} về đích rồi!</translation>
    </message>
    <message>
        <source>No cards left. You are safe! Hooray!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>Hết bài rồi. Bạn về đích! Hoan hô!</translation>
    </message>
    <message>
        <source>All gone! You are safe! Hooray!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Hết cả rồi! Bạn về đích! Hoan hô!</translation>
    </message>
    <message>
        <source>You did it! You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Giỏi quá! Bạn về đích rồi!</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <extracomment>Before &quot;Pick one!&quot;</extracomment>
        <translation>Đến lượt bạn.</translation>
    </message>
    <message>
        <source>{taker}&apos;s turn.</source>
        <extracomment>With several people, before &quot;Pick one!&quot;: &quot;Mia&apos;s turn.&quot;</extracomment>
        <translation>Đến lượt {taker}.</translation>
    </message>
    <message>
        <source>{player}, help {taker} choose!</source>
        <extracomment>Gives a part to a child who has no cards left: &quot;Mia, help Leo choose!&quot;</extracomment>
        <translation>{player} ơi, giúp {taker} chọn nhé!</translation>
    </message>
    <message>
        <source>Are you ready for your party?</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play. A button leads to the ending.</extracomment>
        <translation>Mình đi dự tiệc nhé?</translation>
    </message>
    <message>
        <source>{maid:The} has come to visit you!</source>
        <extracomment>The end, for the child who is left with her. It is a treat.</extracomment>
        <translation>{maid:Plain} đến thăm bạn này!</translation>
    </message>
    <message>
        <source>{player} gets a visit from {maid:the}!</source>
        <extracomment>The end, with several people: &quot;Mia gets a visit from the Old Maid!&quot; It is a treat.</extracomment>
        <translation>{maid:Plain} đến thăm {player} này!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}.</source>
        <extracomment>&quot;Walt has the Old Maid.&quot;</extracomment>
        <translation>{player} đang giữ {maid:the}.</translation>
    </message>
    <message>
        <source>You are all stars!</source>
        <extracomment>The end, said to a class of children.</extracomment>
        <translation>Các bạn đều là ngôi sao!</translation>
    </message>
    <message>
        <source>{players} are the stars!</source>
        <extracomment>The end, with two or three who are safe: &quot;Mia and Leo are the stars!&quot;</extracomment>
        <translation>{players} là những ngôi sao!</translation>
    </message>
    <message>
        <source>You are the star!</source>
        <extracomment>The end, for a child who is safe.</extracomment>
        <translation>Bạn là ngôi sao hôm nay!</translation>
    </message>
    <message>
        <source>{player} is the star!</source>
        <extracomment>The end, with several people: &quot;Mia is the star!&quot;</extracomment>
        <translation>{player} là ngôi sao hôm nay!</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>zero</source>
        <extracomment>0, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>không</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>1, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>một</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>2, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>hai | ordinal: thứ hai</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>3, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>ba</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>4, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>bốn</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>5, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>năm</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>6, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>sáu</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>7, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>bảy</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>8, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>tám</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>9, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>chín</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>10, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười</translation>
    </message>
    <message>
        <source>eleven</source>
        <extracomment>11, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười một</translation>
    </message>
    <message>
        <source>twelve</source>
        <extracomment>12, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười hai</translation>
    </message>
    <message>
        <source>thirteen</source>
        <extracomment>13, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười ba</translation>
    </message>
    <message>
        <source>fourteen</source>
        <extracomment>14, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười bốn</translation>
    </message>
    <message>
        <source>fifteen</source>
        <extracomment>15, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười lăm</translation>
    </message>
    <message>
        <source>sixteen</source>
        <extracomment>16, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười sáu</translation>
    </message>
    <message>
        <source>seventeen</source>
        <extracomment>17, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười bảy</translation>
    </message>
    <message>
        <source>eighteen</source>
        <extracomment>18, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười tám</translation>
    </message>
    <message>
        <source>nineteen</source>
        <extracomment>19, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>mười chín</translation>
    </message>
    <message>
        <source>twenty</source>
        <extracomment>20, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>hai mươi</translation>
    </message>
    <message>
        <source>twenty-one</source>
        <extracomment>21, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>hai mươi mốt</translation>
    </message>
    <message>
        <source>twenty-two</source>
        <extracomment>22, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>hai mươi hai</translation>
    </message>
    <message>
        <source>twenty-three</source>
        <extracomment>23, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>hai mươi ba</translation>
    </message>
    <message>
        <source>twenty-four</source>
        <extracomment>24, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>hai mươi tư</translation>
    </message>
    <message>
        <source>twenty-five</source>
        <extracomment>25, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>hai mươi lăm</translation>
    </message>
    <message>
        <source>twenty-six</source>
        <extracomment>26, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>hai mươi sáu</translation>
    </message>
    <message>
        <source>twenty-seven</source>
        <extracomment>27, as CLDR spells it. You may respell it or add forms.</extracomment>
        <translation>hai mươi bảy</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>{maid:She/He/It} has left your hand!</source>
        <extracomment>After &quot;June takes the Old Maid.&quot; It is the best moment of the game.</extracomment>
        <translation>Lá ấy rời tay bạn rồi!</translation>
    </message>
    <message>
        <source>{maid:The} has left your hand!</source>
        <extracomment>After &quot;June takes your queen of hearts.&quot; It is the best moment of the game.</extracomment>
        <translation>{maid:The} rời tay bạn rồi!</translation>
    </message>
    <message>
        <source>Perhaps that was {maid:the}!</source>
        <extracomment>After &quot;June takes your queen of hearts&quot;, while any queen may be the odd one.</extracomment>
        <translation>Có khi lá ấy chính là {maid}!</translation>
    </message>
    <message>
        <source>{maid:She/He/It} has come back to you!</source>
        <extracomment>You have drawn the Old Maid, who was yours before. It is a joke, and no disaster.</extracomment>
        <translation>{maid:Plain} lại về với bạn rồi!</translation>
    </message>
    <message>
        <source>You have one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>Bạn chỉ còn một lá!</translation>
    </message>
    <message>
        <source>{player} has one card left!</source>
        <extracomment>Said the first time that it happens.</extracomment>
        <translation>{player} chỉ còn một lá!</translation>
    </message>
    <message>
        <source>Only you and {player} are left.</source>
        <extracomment>Everyone else is safe.</extracomment>
        <translation>Chỉ còn bạn và {player} có bài.</translation>
    </message>
    <message>
        <source>Only {player} and {rival} are left.</source>
        <extracomment>Everyone else is safe: &quot;Only Rose and Walt are left.&quot;</extracomment>
        <translation>Chỉ còn {player} và {rival} có bài.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Party Time</source>
        <extracomment>A button for a child who is safe. It leads to the ending without waiting for the others.</extracomment>
        <translation>Dự tiệc nào</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Old Maid</source>
        <extracomment>The name of the game. Use the local one, unless it is rude or hurtful.</extracomment>
        <translation>Phu nhân Cốm</translation>
    </message>
    <message>
        <source>Little Ones</source>
        <extracomment>The game for the youngest children, with pictures.</extracomment>
        <translation>Tí Hon</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>On the first screen, under the cards of your usual game. Write the name that families know that game by, such as ババぬき or Papaz Kaçtı.</extracomment>
        <translation>Rút Joker</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Under the name of a game that is not finished.</extracomment>
        <translation>Chơi tiếp</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>{player} deals the cards.</source>
        <extracomment>&quot;Mia deals the cards.&quot; Small children hear it too.</extracomment>
        <translation>{player} chia bài.</translation>
    </message>
    <message>
        <source>{player} gives out the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} phát bài cho mọi người.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} xáo rồi chia bài.</translation>
    </message>
    <message>
        <source>You deal the cards, and you get {count}.</source>
        <extracomment>&quot;You deal the cards, and you get twelve.&quot;</extracomment>
        <translation>Bạn chia bài và được {count} lá.</translation>
    </message>
    <message>
        <source>You give out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn phát bài, phần bạn có {count} lá.</translation>
    </message>
    <message>
        <source>You mix and deal the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn xáo rồi chia bài, và được {count} lá.</translation>
    </message>
    <message>
        <source>{player} deals the cards, and you get {count}.</source>
        <extracomment>&quot;Rose deals the cards, and you get thirteen.&quot;</extracomment>
        <translation>{player} chia bài, bạn được {count} lá.</translation>
    </message>
    <message>
        <source>{player} gives out the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} phát bài, phần bạn có {count} lá.</translation>
    </message>
    <message>
        <source>{player} mixes and deals the cards, and you get {count}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} xáo rồi chia bài, bạn được {count} lá.</translation>
    </message>
    <message>
        <source>{player} has no cards left. {player} is safe!</source>
        <extracomment>&quot;Rose has no cards left. Rose is safe!&quot;</extracomment>
        <translation>{player} hết bài rồi. {player} về đích!</translation>
    </message>
    <message>
        <source>{player} is out of cards. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} không còn lá nào. {player} về đích!</translation>
    </message>
    <message>
        <source>{player} has an empty hand. {player} is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>{player} đã hạ hết bài. {player} về đích!</translation>
    </message>
    <message>
        <source>You have no cards left. You are safe!</source>
        <extracomment>The happiest moment of the game.</extracomment>
        <translation>Bạn hết bài rồi. Bạn về đích!</translation>
    </message>
    <message>
        <source>All your cards are gone. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn không còn lá nào. Bạn về đích rồi!</translation>
    </message>
    <message>
        <source>Your hand is empty. You are safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn đã hạ hết bài. Bạn về đích rồi!</translation>
    </message>
    <message>
        <source>{player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>&quot;Walt has the Old Maid this time. Everyone else is safe!&quot;</extracomment>
        <translation>Ván này {player} giữ {maid:the}. Những người khác đều về đích!</translation>
    </message>
    <message>
        <source>The game is over. {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Hết ván rồi. Lần này {player} giữ {maid:the}. Những người khác đều về đích!</translation>
    </message>
    <message>
        <source>That&apos;s the end, and {player} has {maid:the} this time. Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Thế là xong, {maid:the} ở lại với {player}. Những người khác đều về đích!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} came to say hello! Everyone else is safe!</source>
        <extracomment>The end, for the child who is left with her. Warm, and never a scolding.</extracomment>
        <translation>Ván này bạn giữ {maid:the}. {maid:Plain} ghé chào bạn đấy! Những người khác đều về đích!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. {maid:She/He/It} wants to be your friend! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ván này bạn giữ {maid:the}. {maid:Plain} muốn làm quen với bạn đấy! Những người khác đều về đích!</translation>
    </message>
    <message>
        <source>You have {maid:the} this time. What a funny visitor! Everyone else is safe!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Ván này bạn giữ {maid:the}. Vị khách mới vui tính làm sao! Những người khác đều về đích!</translation>
    </message>
    <message>
        <source>You have {maid:the}!</source>
        <extracomment>After the deal, in the picture deck.</extracomment>
        <translation>Bạn có {maid:the} này!</translation>
    </message>
    <message>
        <source>You have no pairs yet.</source>
        <extracomment>After the deal.</extracomment>
        <translation>Bạn chưa có đôi nào.</translation>
    </message>
    <message>
        <source>{player} has no pairs yet.</source>
        <extracomment>After the deal: &quot;Rose has no pairs yet.&quot;</extracomment>
        <translation>{player} chưa có đôi nào.</translation>
    </message>
    <message numerus="yes">
        <source>You put down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;You put down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>Bạn hạ {count} đôi: {cards:pair}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You find {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Bạn tìm được {count} đôi: {cards:pair}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You start with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Bạn có sẵn {count} đôi: {cards:pair}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} puts down {count} pairs: {cards:many}.</source>
        <extracomment>&quot;Rose puts down three pairs: fives, nines and kings.&quot;</extracomment>
        <translation>
            <numerusform>{player} hạ {count} đôi: {cards:pair}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} finds {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} tìm được {count} đôi: {cards:pair}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} starts with {count} pairs: {cards:many}.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>{player} có sẵn {count} đôi: {cards:pair}.</numerusform>
        </translation>
    </message>
    <message>
        <source>all four {card:many}</source>
        <extracomment>Two pairs of one rank, in a list: &quot;fives, all four nines and kings&quot;.</extracomment>
        <translation>hai đôi {card:many}</translation>
    </message>
    <message>
        <source>Your turn. Take {giver}&apos;s last card.</source>
        <extracomment>&quot;Your turn. Take Rose&apos;s last card.&quot;</extracomment>
        <translation>Đến lượt bạn. Rút lá cuối cùng của {giver} nhé.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>&quot;Your turn. Rose has six cards. Pick one.&quot; Never for one card.</extracomment>
        <translation>
            <numerusform>Đến lượt bạn. {giver} có {count} lá. Rút một lá nhé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Đến lượt bạn. Hãy rút một trong {count} lá của {giver}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Đến lượt bạn. {giver} xòe ra {count} lá. Chọn một lá đi nào.</numerusform>
        </translation>
    </message>
    <message>
        <source>{taker}&apos;s turn. Take {giver}&apos;s last card.</source>
        <extracomment>With several people at the table: &quot;Mia&apos;s turn. Take Sam&apos;s last card.&quot;</extracomment>
        <translation>Đến lượt {taker}. Rút lá cuối cùng của {giver} nhé.</translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} has {count} cards. Pick one.</source>
        <extracomment>With several people: &quot;Mia&apos;s turn. Sam has six cards. Pick one.&quot; Never for one.</extracomment>
        <translation>
            <numerusform>Đến lượt {taker}. {giver} có {count} lá. Rút một lá nhé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. Take one of {giver}&apos;s {count} cards.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Đến lượt {taker}. Hãy rút một trong {count} lá của {giver}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taker}&apos;s turn. {giver} holds out {count} cards. Choose one.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>
            <numerusform>Đến lượt {taker}. {giver} xòe ra {count} lá. Chọn một lá đi nào.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card:Your} is {maid:the}!</source>
        <extracomment>&quot;Your queen of hearts is the Old Maid!&quot;</extracomment>
        <translation>{card:Your} chính là {maid}!</translation>
    </message>
    <message>
        <source>{card:Your} might be {maid:the}.</source>
        <extracomment>&quot;Your queen of hearts might be the Old Maid.&quot;</extracomment>
        <translation>{card:Your} có thể là {maid}.</translation>
    </message>
    <message>
        <source>You can watch, or skip to the end.</source>
        <extracomment>Follows &quot;You are safe!&quot; while others still play.</extracomment>
        <translation>Bạn có thể xem tiếp, hoặc tua đến cuối ván.</translation>
    </message>
    <message>
        <source>The hidden card is {hidden:the}, so {card:the} has no match.</source>
        <extracomment>&quot;The hidden card is the five of clubs, so the five of hearts has no partner.&quot;</extracomment>
        <translation>Lá được giấu là {hidden}, nên {card:card} bị lẻ ra.</translation>
    </message>
    <message>
        <source>You have {maid:the}, so you win!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>Bạn giữ {maid:the}, thế là bạn thắng!</translation>
    </message>
    <message>
        <source>{player} has {maid:the}, and wins!</source>
        <extracomment>With the house rule that whoever ends with her wins.</extracomment>
        <translation>{player} giữ {maid:the} và thắng ván này!</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{taker} took {card:your}.</source>
        <extracomment>&quot;June took your queen of hearts.&quot;</extracomment>
        <translation>{taker} vừa rút {card:your}.</translation>
    </message>
    <message>
        <source>Your cards</source>
        <extracomment>The list of the cards in your hand.</extracomment>
        <translation>Bài của bạn</translation>
    </message>
    <message>
        <source>Middle of the table</source>
        <extracomment>The list in the middle of the table, while nobody holds out cards to you.</extracomment>
        <translation>Giữa bàn</translation>
    </message>
    <message>
        <source>{player}&apos;s cards</source>
        <extracomment>The name of a list: &quot;Rose&apos;s cards&quot;.</extracomment>
        <translation>Bài của {player}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>The list of the other players.</extracomment>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Taken from you</source>
        <extracomment>Under a small picture of each card that you have lost since your last turn.</extracomment>
        <translation>Vừa bị rút</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The screen on which the game is played.</extracomment>
        <translation>Bàn chơi</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Mix, mix, mix!</source>
        <extracomment>As the child mixes their cards.</extracomment>
        <translation>Xáo, xáo, xáo nào!</translation>
    </message>
    <message>
        <source>Touch any of your own cards.</source>
        <extracomment>How a child holds out their cards.</extracomment>
        <translation>Chạm vào một lá của bạn nhé.</translation>
    </message>
    <message>
        <source>{maid:The} never has a pair.</source>
        <extracomment>After a wait, and in the practice game.</extracomment>
        <translation>{maid:The} không ghép được đâu.</translation>
    </message>
    <message>
        <source>Let&apos;s do it together.</source>
        <extracomment>Before the game makes the move for a child who only waits.</extracomment>
        <translation>Mình cùng làm nhé.</translation>
    </message>
    <message>
        <source>Try this one!</source>
        <extracomment>A hand points at a card.</extracomment>
        <translation>Thử lá này xem!</translation>
    </message>
    <message>
        <source>You take {card:the}. Do you have one too?</source>
        <extracomment>&quot;You take a duck. Do you have one too?&quot; The child may or may not have its partner.</extracomment>
        <translation>Bạn rút được {card:the}. Bạn có lá nào giống không?</translation>
    </message>
    <message>
        <source>You get {card:the}. Do you have another?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn có thêm {card:the}. Còn lá nào như thế không?</translation>
    </message>
    <message>
        <source>You pick {card:the}. Do you have one like it?</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Bạn chọn được {card:the}. Có lá nào giống thế không?</translation>
    </message>
    <message>
        <source>Find another pair!</source>
        <extracomment>The child has found one pair among the cards that they were dealt.</extracomment>
        <translation>Tìm một đôi nữa nào!</translation>
    </message>
    <message>
        <source>Find two more!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Tìm thêm hai lá giống nhau!</translation>
    </message>
    <message>
        <source>Now another pair!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Thêm một đôi nữa nhé!</translation>
    </message>
    <message>
        <source>Hold out your cards for {taker}!</source>
        <extracomment>&quot;Hold out your cards for Walt!&quot;</extracomment>
        <translation>Xòe bài cho {taker} rút nào!</translation>
    </message>
    <message>
        <source>Hold up your cards for {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Giơ bài cho {taker} chọn nhé!</translation>
    </message>
    <message>
        <source>Hold your cards out to {taker}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Đưa bài cho {taker} rút nhé!</translation>
    </message>
    <message>
        <source>Two {card:many}!</source>
        <extracomment>A pair has been made: &quot;Two ducks!&quot;</extracomment>
        <translation>{card:Two}!</translation>
    </message>
    <message>
        <source>A pair of {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Một {card:pair}!</translation>
    </message>
    <message>
        <source>Yes, two {card:many}!</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Đúng rồi, {card:two}!</translation>
    </message>
    <message>
        <source>No pair yet.</source>
        <extracomment>The card drawn has no partner, and goes into the child&apos;s hand.</extracomment>
        <translation>Vẫn chưa có đôi.</translation>
    </message>
    <message>
        <source>No match yet.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Chưa có lá nào giống.</translation>
    </message>
    <message>
        <source>Keep it for now.</source>
        <extracomment>Another wording of the message before it. Make it differ, and no longer.</extracomment>
        <translation>Cứ giữ lá này nhé.</translation>
    </message>
    <message>
        <source>{you}!</source>
        <extracomment>Calls one of several players, before telling them what to do: &quot;Mia!&quot;</extracomment>
        <translation>{you} ơi!</translation>
    </message>
    <message>
        <source>Tuck {maid:her/him/it} into your cards.</source>
        <extracomment>After the child has drawn the Old Maid.</extracomment>
        <translation>Giấu lá này vào giữa bài nhé.</translation>
    </message>
    <message>
        <source>Your turn. Match a number to that many things!</source>
        <extracomment>With the Counting deck, where a card with a 3 pairs with a card of three things.</extracomment>
        <translation>Đến lượt bạn. Đếm hình, ghép với số nhé!</translation>
    </message>
    <message>
        <source>Your turn. Find two the same!</source>
        <extracomment>The child looks for pairs among the cards that they were dealt.</extracomment>
        <translation>Đến lượt bạn. Tìm hai lá giống nhau nào!</translation>
    </message>
    <message>
        <source>{player}, it&apos;s your turn!</source>
        <extracomment>Calls a child of a class, who may be walking up to the board.</extracomment>
        <translation>{player} ơi, đến lượt rồi!</translation>
    </message>
    <message>
        <source>You take {maid:the} again!</source>
        <extracomment>She was the child&apos;s before. It is a joke, and no disaster.</extracomment>
        <translation>Bạn lại rút trúng {maid:the}!</translation>
    </message>
    <message>
        <source>You take {maid:the}!</source>
        <extracomment>The big joke of the game, and no disaster.</extracomment>
        <translation>Bạn rút trúng {maid:the}!</translation>
    </message>
    <message>
        <source>Count with me: {numbers}!</source>
        <extracomment>With the Counting deck, after a pair: &quot;Count with me: one, two, three!&quot;</extracomment>
        <translation>Cùng đếm nào: {numbers}!</translation>
    </message>
    <message>
        <source>It&apos;s your secret!</source>
        <extracomment>The child has put the Old Maid among their cards.</extracomment>
        <translation>Bí mật của bạn đấy nhé!</translation>
    </message>
    <message>
        <source>That&apos;s {card:the}.</source>
        <extracomment>Names a card that the child touches: &quot;That&apos;s a fish.&quot;</extracomment>
        <translation>Đây là {card:the}.</translation>
    </message>
    <message>
        <source>Pick any card with a star on it.</source>
        <extracomment>To a child who has not picked yet.</extracomment>
        <translation>Chọn một lá có ngôi sao nhé.</translation>
    </message>
    <message>
        <source>Which two cards show {count}?</source>
        <extracomment>With the Counting deck: &quot;Which two cards show three?&quot;</extracomment>
        <translation>Hai lá nào đều là số {count} nhỉ?</translation>
    </message>
    <message>
        <source>Can you find two {card:many}?</source>
        <extracomment>&quot;Can you find two ducks?&quot;</extracomment>
        <translation>Đố bạn tìm được {card:two}!</translation>
    </message>
    <message>
        <source>Look closely. Is there one like it?</source>
        <extracomment>The child looks among their cards for the partner of the one drawn. There may be none.</extracomment>
        <translation>Nhìn kỹ nhé. Có lá nào giống không?</translation>
    </message>
    <message>
        <source>No pair this time. Put it in the empty place.</source>
        <extracomment>A hand points at the empty place at the end of the child&apos;s cards.</extracomment>
        <translation>Chưa có đôi. Đặt vào ô trống nhé.</translation>
    </message>
    <message>
        <source>Try this one: card {place}.</source>
        <extracomment>A hand points at a card: &quot;Try this one: card three.&quot;</extracomment>
        <translation>Thử lá này xem: lá {place:ordinal}.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>Ctrl = Control
Esc = Escape
Your turn = Yore turn</source>
        <extracomment>Never shown. What every voice must say in other words, one to a line. Write your own list, or &quot;(none)&quot;. &quot;#&quot; stands for a number: &quot;# cartes = {number:cardinal-feminine} cartes&quot;.</extracomment>
        <translation>Ctrl = Control
Esc = Escape
Joker = giô-cơ
MB = mê-ga-bai
KB = ki-lô-bai</translation>
    </message>
    <message>
        <source>Walt = Wallt</source>
        <extracomment>Never shown. Words that only the voice called espeak gets wrong, one to a line, each with a spelling that it says well. Write your own list, or &quot;(none)&quot;.</extracomment>
        <translation>Control = con-trôn
Escape = ét-kếp
Enter = en-tơ
Tab = táp
Home = hôm
End = en
Menu = mê-nu
Wi-Fi = oai-phai
QR = quy rờ
pizza = pi-da
Pizza = pi-da
micrô = mi-cờ-rô
game = ghêm
Old Maid = ôn mết
Isabel = I-da-ben</translation>
    </message>
</context>
</TS>
