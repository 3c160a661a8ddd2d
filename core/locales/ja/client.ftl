# Model-translated from English. No native speaker has reviewed it.

league-not-joined = リーグに参加していません。ゲームのメニューか`athanor league register URL NAME`で参加してください
league-logged-out = { $address }からログアウトしています。ゲームのメニューか`athanor league login URL NAME`でログインしてください
league-bad-address = `{ $address }`はリーグのアドレスではありません。https://league.example のように書いてください
league-plain-http = { $address }ではパスワードが暗号化されずに送られます。HTTPはこのコンピューター宛て専用なので、https://を使ってください
league-unreachable = { $address }が応答しません（{ $cause }）。接続を確認して、もう一度試してください
league-no-league = { $address }の応答はリーグのものではありません（{ $cause }）。アドレスを確認するか、後で試してください
league-refused = リーグの応答：{ $cause }
league-other-account = このゲームは、開始したリーグの{ $player }のものです。その名前でそのリーグにログインしてください
league-copy = リーグが把握しているプレイがこのセーブにないため、コピーか古いバックアップです。最後に遊んだセーブを使ってください
league-no-lot = 保管庫にロット{ $lot }はありません。引き出し済みか取引済みかもしれません
league-other-pack = そのロットは経済の異なる{ $pack }のものです。まったく同じパックのリーグゲームに引き出してください
league-overtaken = このゲームへの別の引き出しが先に行われました。もう一度試してください
league-moved = その品物はすでに移動しています。選び直してください
league-refused-before = この預け入れはすでにリーグに拒否されています。もう一度行うと理由が分かります
league-too-large = リーグが受け付けるのは{ $unpacked } MiB（圧縮後{ $packed } MiB）までで、これはそれを超えています
league-bad-name = `{ $name }`はリーグの書庫で使える名前ではありません。英小文字、数字、ハイフンで40文字までです
league-unfinished = { $cause }。品物は無事です。ゲームが開いていれば自動で送られます。開いていなければ、もう一度実行してください
league-returned = { $cause }。品物は手元に戻りました
league-file = { $path }を使用できません：{ $cause }
league-deposited = { $what }をロット{ $lot }として保管庫に預けました。
league-withdrew = { $what }を保管庫から引き出しました。
league-came-back = リーグが{ $what }の預け入れを拒否したため、手元に戻りました。
