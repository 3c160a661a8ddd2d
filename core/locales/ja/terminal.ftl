# Model-translated from English. No native speaker has reviewed it.

terminal-too-small = Athanorには{ $width }×{ $height }の画面が必要です。ゲームは進行中です。
terminal-opening = 読込中…
terminal-goal = 次の強化：
terminal-lesson = 手ほどき { $number }
terminal-upgrades = 強化
terminal-skip-lesson = { $key }で省略
terminal-pack-problems = { $heading }。直前のバージョンでゲームを続けます。
terminal-owned = 所有
terminal-output = 各生産量
terminal-per-second = /秒
terminal-price = 価格
terminal-buy-count = 購入{ $count }
terminal-quantity = 購入
terminal-full = 満杯
terminal-more-resources = ほか{ $count }種
terminal-saves = セーブ
terminal-no-saves = セーブなし。
terminal-deleted = 最後に削除：{ $name }
terminal-playing = [再生中]
terminal-paused = [停止中]
terminal-statistics = 統計
plain-help =
    look：持ち物と手の届くもの。look all：すべて。look ID：1つの詳細。
    use ID、buy ID：後ろに個数を付けられます。buyにはmax、25%、to 150も使えます。
    sell ID：個数も付けられます。challenges、challenge ID、challenge off。journal。tree。
    undo、redo。取り消し、予約、自動操縦を使うと、ランはランク外になります。
    advice：次の最善の購入。hint：次の資源を開くもの。achievements。statistics。
    queue ID、unqueue PLACE、keep ID COUNT、renew ID、autopilot casual、autopilot off、bots pause、bots resume。
    迷宮のあるゲーム：descend、map、go left（up、right、down。ステップ数を付けなければ次の分かれ道まで）、
    go to X,Y、leap left、break left、slow、deeper、surface、send expert。descend as monsters、switch 2。cast 1。
    町のあるゲーム：town、satchel、spellbook、shop、errands。card SLOT、card WARE、card spell PLACE。
    talk FOLK、say NUMBER。shop buy WARE、shop sell SLOT。equip SLOT、unequip PLACE。
    split SLOT COUNT、move FROM TO、drop SLOT、apply SLOT、collect。
    skip：手ほどきを省略。rescue：セーブが消えたら新しいコピーで続行。help。quit。
plain-welcome = lookでゲームを表示、helpでコマンド一覧、quitで終了します。
plain-other-game = 物語のある長編を遊ぶには、athanor new { $pack } --pack { $pack } の後に athanor play { $pack } --plain を実行します。
plain-answer-first = 先に質問に答えるか、quitと入力してください。
plain-nothing-to-rescue = セーブは元の場所にあるので、救出は不要です。
plain-unknown-id = そのIDのものはありません。look allで確認できます。
plain-not-text = その行は{ $cause }。UTF-8で送ってください。
plain-lesson = 手ほどき { $number }：{ $text }
plain-rescue = { $trouble } コピーで続けるにはrescueと入力します。
plain-caught-up = { $percent }%まで追いつきました。
plain-stop = 止めるにはstopと入力します。
plain-yes-or-no = yesかnoで答えます。
plain-see-help = ここでできることはhelpで確認できます。
plain-amount-of-limit = { $amount }（上限{ $limit }）
plain-owned = 所有数{ $count }
plain-price = 価格{ $price }
plain-no-card = `card SLOT`、`card WARE`、`card spell PLACE`のいずれかを書いてください。一覧は`town`です。
plain-no-town = ここにはありません。
plain-no-map = 探索中ではありません。descendで始められます。
