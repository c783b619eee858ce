# This translation is model-made.

title = 踩地雷
language-name = 繁體中文

## Panel

status-playing = 進行中
status-lost = 遊戲結束
status-won = 你贏了
level-beginner = 初級
level-intermediate = 中級
level-expert = 高級
mode-no-guess = 無猜
mode-classic = 經典
mode-classic-safe = 經典（安全開局）
mode-daily = 每日
logic = 推理難度
logic-needed = 推理難度：{ $grade }
grade-any = 不限
grade-easy = 簡單
grade-medium = 中等
grade-hard = 困難
grade-evil = 極難
meaning-easy = 一次看一個數字就夠了
meaning-medium = 需要比較兩個數字
meaning-hard = 有一兩步光看兩個數字還不夠
meaning-evil = 至少有三步光看兩個數字還不夠
meaning-daily = 每個人的盤面都一樣。只有第一次挑戰算數。
meaning-no-guess = 每個盤面都能靠推理解開
meaning-classic = 地雷隨機分布，有時得用猜的
level-facts = { $width } × { $height } · { $mines } 顆地雷
level-best = 最佳成績：{ $time }
level-no-best = 還沒有最佳成績
next-mode = 下一局將是{ $mode }模式。
cancel = 取消
new-game = 新遊戲
back-to-game = 回到你的遊戲
choose-game = 選擇盤面
fullscreen = 全螢幕
close = 關閉
with-key = { $label }（{ $key }）

## Under the board

tip-first-click = 點任一格開始。第一格一定安全。
tip-no-guess = 點任一格開始。全程都不需要猜。
deal-busy = 正在尋找不需要猜的盤面…
deal-failed = 地雷太密，找不到不需要猜的盤面。請減少地雷，或改用經典模式。
deal-failed-start = 找不到從這一格開始、又不需要猜的盤面。請改點別格，例如角落，或改用經典模式。
deal-failed-board = 找不到這樣又不需要猜的盤面。請改選別的盤面，或改用經典模式。
deal-classic = 改玩經典模式
deal-failed-grade = 找不到這種大小與難度的盤面。可以改用別的難度。
deal-grade = 改玩{ $grade }
tip-fixed-board = 這個盤面已經佈好雷，首次點擊也可能踩到。
tip-playing = 按右鍵插旗。數字周圍的旗子插滿後，點它就能翻開其餘的格子。
tip-playing-no-click-chords = 按右鍵插旗。數字周圍的旗子插滿後，在它上面按中鍵就能翻開其餘的格子。
tip-flag = 按右鍵可以幫地雷插旗。
tip-chord = 數字周圍的旗子插滿後，點它就能翻開其餘的格子。
tip-middle-chord = 數字周圍的旗子插滿後，在它上面按中鍵就能翻開其餘的格子。
tip-flag-mode = 插旗模式已開啟：點擊會插旗，不會翻開格子。
tip-all-flagged = 旗子已經和地雷一樣多了。翻開其餘的格子就贏了。
tip-lost = 你踩到地雷了。
tip-won = 安全的格子都翻開了。點一下盤面可以看清楚。
tip-practice = 這是練習，不會列入歷史紀錄。
tip-practice-waiting = 這是練習。你原本的遊戲還在等你。

## Result

result-lost = 遊戲結束
result-won = 你贏了！
seconds = { $seconds } 秒
result-cleared = 已清除 { $percent }%
show-result = 結果
details = 詳細資料
detail-zini = 理想（ZiNi）
detail-speed = 速度（3BV/s）
detail-bbbv = 工作量 3BV
next-look = 點一下盤面可以看清楚。
show-why = 告訴我為什麼
next-no-guess = 在無猜模式裡，你永遠不必猜。
next-try-again = 「再試一次」會收回那一步。
next-practise = 再練習一次，看看能不能更快。
next-ready = 你可以挑戰更大的盤面了。
next-wins = 再贏 { $count } 局，就去試試{ $level }。
next-faster = 再玩一局，試著打破自己的紀錄。
next-record = 不靠輔助完成新的盤面，就能列入紀錄。
next-level = 試試{ $level }
meaning-bbbv = 不插旗時最少要點幾下
meaning-speed = 你每秒完成的工作量
meaning-clicks = 你的左鍵 + 右鍵 + 連開次數
meaning-efficiency = 每次點擊完成的工作量；1 就很好了
meaning-zini = 插旗時大約最少要點幾下
measure-time = 時間
measure-bbbv = 3BV
measure-speed = 3BV/s

## New game

custom-board = 自訂盤面
custom-width = 寬度
custom-height = 高度
custom-mines = 地雷數
custom-start = 開始
custom-density = 地雷佔全部格子的 { $percent }%。
custom-bad-side = 寬度和高度必須在 1 到 { $most } 之間。
custom-bad-mines = 這個大小可以放 0 到 { $most } 顆地雷。
first-click = 首次點擊
first-click-opening = 翻開一片
first-click-safe = 只保證安全

## Pause and records

pause = 暫停
unpause = 繼續
paused = 已暫停
paused-how = 點這裡繼續
tip-paused = 計時已停止，盤面已隱藏。
result-record = 新紀錄！
standing-first = 這是你在這種盤面的第一筆成績
standing-first-of-kind = 這種首次點擊方式下的首次獲勝
standing-record = 比你的最佳成績快 { $time }
standing-best = 你的最佳成績是 { $time }
standing-estimate = 照這個速度要 { $time }
counter-left-clicks = 左鍵
counter-right-clicks = 右鍵
counter-chords = 連開
counter-click-rate = 每秒點擊
counter-cleared = 已清除
standing-paused = 中途曾暫停
standing-assisted = 用過輔助的遊戲不列入紀錄
standing-repeated = 玩過的盤面不列入紀錄
standing-early = 提前玩的每日盤面不列入紀錄
standing-practice = 練習不列入紀錄
standing-file = 來自檔案的盤面不列入紀錄
standing-code = 來自分享碼的盤面不列入紀錄
standing-replay = 來自另一局的盤面不列入紀錄
standing-elsewhere = 不是由遊戲產生的盤面不列入紀錄
measure-efficiency = IOE
measure-clicks = 點擊數
mark-paused = 曾暫停
mark-resumed = 續玩
mark-assisted = 有輔助
mark-repeated = 重玩
mark-early = 提前
mark-not-dealt = 指定盤面

## Sharing

play-again = 再玩一次這個盤面
practise-again = 再練習一次
tip-start-cell = 請從標記的格子開始。
tip-daily = 請從標記的格子開始。只有第一次挑戰算數。
share = 分享
share-open = 分享碼…
daily-open = 每日盤面…
daily-title = 每日盤面
daily-about = 每個人的盤面都一樣，從週一到週日越來越難。只有第一次挑戰算數。
daily-month = { $year } 年 { $month } 月
daily-weekday = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
previous-month = 上個月
next-month = 下個月
day-new = 還沒玩過
day-solved = 第一次就解開，用時 { $time }
day-solved-untimed = 第一次就解開了
day-solved-later = 靠提示或重試才解開
day-open = 第一次挑戰還沒結束
day-missed = 第一次挑戰沒有解開
share-own = 這個盤面的分享碼
share-none = 翻開第一格之後，盤面才會有分享碼。
share-other = 玩別人分享的盤面
share-how = 貼上或輸入分享碼，或貼上 PTTACG 連結。大小寫不影響。
copy = 複製
copied = 已複製
copy-link = 複製連結
about-link = 給其他工具用的 PTTACG 連結。它會顯示地雷，所以進行中的這局不會計入紀錄。
paste = 貼上
play = 開始
code-copied = 這個盤面的分享碼已複製到剪貼簿。
code-character = 這不是分享碼：分享碼只有英文字母和數字。
code-typo = 分享碼有錯字，或是少了一部分。
code-newer = 這個分享碼來自較新的版本。

## History

history = 歷史紀錄
loading = 載入中…
history-empty = 還沒有遊戲。玩完的每一局都會出現在這裡。
history-unreadable = 無法讀取遊戲資料庫。
category = { $board } · { $mode }
previous-board = 上一種盤面（左方向鍵）
next-board = 下一種盤面（右方向鍵）
stat-played = 局數
stat-won = 勝場（{ $percent }%）
stat-streak = 連勝（最高 { $best }）
stat-best = 最佳時間
stat-efficiency = 效率（IOE）
chart-title = 最近 { $count } 場勝局的秒數與趨勢
chart-empty = 不靠輔助贏兩局，這裡就會畫出你的成績。
tab-games = 遊戲
tab-progress = 進步
tab-records = 紀錄
best-times = 你的最佳時間
stat-mastery = 百局最多勝
stat-mean-speed = 平均 3BV/s
stat-mean-efficiency = 平均 IOE
record-speed = 最佳 3BV/s
record-efficiency = 最佳效率
with-flags = 有插旗
without-flags = 不插旗
records-by-bbbv = 每個 3BV 的最佳秒數
records-empty = 不靠輔助贏一局，這裡就會顯示你的紀錄。
today-counts = 今天：玩了 { $played } 局，贏了 { $won } 局
today-best = 今天的最佳成績是 { $time }
today-no-best = 今天還沒有成績
today-bars = 每一條代表一局的進度
filter-all = 全部
filter-wins = 勝局
filter-near-misses = 差一點
about-near-misses = 完成五分之四以上才輸的遊戲
filter-source = 來源
filter-empty = 這裡沒有可以顯示的遊戲。
source-any = 所有來源
source-here = 在這裡玩的
source-imported = 匯入的
player-any = 所有玩家
player-own = 我的遊戲
column-player = 玩家
show-restarts = 顯示 { $count } 局秒重開
hide-restarts = 隱藏 { $count } 局秒重開
own-game = 這是你的遊戲，會列入紀錄。如果不是，請點一下。
others-game = 這是別人的遊戲。如果是你的，請點一下。
import-folder = 匯入整個資料夾的重播
importing = 正在匯入：{ $percent }%，目前 { $count } 局
imported = 匯入完成：新增 { $added } 局，已有 { $known } 局。
imported-as-own = 它們會算作你的遊戲。
imported-names = 其中有 { $count } 個不同的玩家名字。
imported-claimed = 這 { $count } 局現在算作你的遊戲。
import-failed = { $count } 個失敗。{ $cause }
import-bad-files = 略過的檔案
import-which = 哪些？
import-cannot-write = 另有 { $count } 個無法儲存。磁碟滿了嗎？
import-cancelled = 已停止，還剩 { $count } 個。
import-failed-many = { $count } 個失敗。
import-mine = 這些是我的
import-ask = 資料庫裡的對局會加入你的歷史紀錄與最佳成績。它們是你的嗎？
list-range = 選一局來觀看 · 第 { $first }–{ $last } 局，共 { $count } 局
page-up = 上一頁（Page Up）
page-down = 下一頁（Page Down）
column-date = 日期
column-result = 結果
column-notes = 備註
ending-won = 勝
ending-lost = 敗
ending-abandoned = 放棄
ending-unfinished = 未完成
continue-game = 繼續
continue-this-game = 繼續這一局
clear-history = 清除歷史紀錄
clear-question = 這會刪除所有盤面大小的全部 { $count } 局，包括成績、重播和練習的進度，而且無法復原。
clear-confirm = 全部刪除
clear-keep = 保留
delete-game = 刪除這一局
delete-question = 這會刪除 { $date } 的這一局（{ $result }，{ $time }），包括它的重播和成績，而且無法復原。
delete-confirm = 刪除

## Viewer

watch = 重播與復盤
viewer-play = 播放（空白鍵）
viewer-pause = 暫停（空白鍵）
viewer-back = 上一步（左方向鍵）
viewer-on = 下一步（右方向鍵）
viewer-speed = 速度（上、下方向鍵）
previous-game = 上一局（[）
next-game = 下一局（]）
export-title = 把這一局匯出為 EVF

## Trouble with files

dismiss = 確定
job-failed = 遊戲在計算時發生錯誤。你仍可繼續玩。
games-newer = 遊戲不會儲存：資料庫來自較新的版本，已保持原樣。{ $file }
games-damaged = 遊戲不會儲存：資料庫已損壞，而且無法換新。磁碟是否已滿？{ $file }
games-rescued = 遊戲資料庫已損壞，已把 { $count } 局救回到新的資料庫。舊的檔案保留為 { $file }
games-remade = 遊戲資料庫不見了或是空的，已建立新的資料庫，目前這一局也存在裡面。{ $file }
games-busy = 另一個程式正佔用遊戲資料庫。你可以繼續玩，它結束後就會儲存。{ $file }
not-deleted = 無法寫入遊戲資料庫，所以沒有刪除任何東西。請稍後再試。
games-kept-for-later = 無法寫入遊戲資料庫。最後幾步已另外保留，下次啟動時會併入。{ $file }
games-read-from-copy = 對局資料庫已損壞，暫時無法替換，原檔案保持不變。能讀出的對局：{ $count }。{ $file }
games-not-kept = 最後幾步無法儲存：{ $cause }。{ $file }
store-failed = 儲存時發生錯誤。你走下一步時會再試一次。
in-other-window = 那一局正在另一個視窗中進行。
game-gone = 那一局已被刪除。
game-damaged = 有一局的資料已損壞，無法開啟。{ $file }
games-unsaved = 無法儲存遊戲：{ $cause }。磁碟是否已滿，或資料夾是唯讀的？你仍可繼續玩。{ $file }
settings-newer = 設定檔來自較新的版本，因此不會使用，也不會更動。{ $file }
settings-damaged = 設定檔已損壞，已保持原樣。{ $file }
settings-not-toml = 設定檔裡有無法讀取的行，修正之前不會儲存設定。{ $file }
settings-unsaved = 無法儲存設定：{ $cause }。{ $file }
settings-line = 設定檔第 { $line } 行：{ $cause }。{ $file }

## Hints

sentences = { $first }{ $second }
hint = 提示
odds = 機率
undo = 復原
flag-mode = 插旗模式：點一下就插旗
undo-warning = 復原。這一局將不列入紀錄
try-again = 再試一次
thinking = 思考中…
lesson-where = 在哪裡？
lesson-why = 為什麼？
lesson-next = 下一步
lesson-back = 上一步
tip-odds = 每個未翻開的格子都顯示是地雷的機率（百分比）。這一局不再列入紀錄。
tip-odds-estimated = 局面太複雜，無法完整計算。只有 0 和 100 是確定的，其餘都是估計值。
hint-first-click = 請先翻開一格。提示是根據看得到的數字推出來的。
hint-exists = 有一格可以推理出是安全的，不需要猜。
hint-open = 現在點擊有綠色勾勾的格子，把它翻開。
hint-unflag-and-open = 先拔掉綠色勾勾那一格的旗子，再點擊它來翻開。
flag-mines = 幫地雷插旗
hint-no-record = 提示（不計紀錄）
hint-warning = 說明一步安全的走法。這一局將不列入紀錄
odds-warning = 顯示機率。這一局將不列入紀錄
tip-odds-untouched = 數字旁的格子顯示是地雷的機率（%）。其餘的格子機率相同，只標示一次：{ $percent }%。
hint-wrong-flag = 你有一面旗子插錯了：數字可以證明那一格是安全的。
hint-guess = 沒有能確定安全的格子，只能猜了。標記的那一格最安全，是地雷的機率為 { $percent }%。
hint-tangled = 局面太複雜，無法完整搜尋。標記的那一格看來最安全，機率約為 { $percent }%。
hint-look = 看看框起來的 { $count } 個數字，以及周圍的格子。
hint-look-and-count = { $count ->
        [0] 數一數整個盤面還剩幾顆地雷。
       *[other] 看看框起來的數字，再數一數整個盤面還剩幾顆地雷。
    }

## The steps of a proof

step-satisfied = { $number ->
        [0] 這個空白格周圍沒有地雷，所以旁邊
       *[other] 這個 { $number } 周圍已經有 { $number } 顆地雷，所以其餘
    }的 { $count } 格是安全的。
step-cornered = 這個 { $number } 只有 { $count } 格可以放地雷，所以那裡就是地雷。
step-cornered-reduced = 這個 { $number } 旁邊已有 { $known } 顆地雷，還缺 { $sum } 顆。它只剩 { $count } 格可以放，所以那裡就是地雷。
step-reduction = { $letter } 是 { $number }，但旁邊已有紅框裡的 { $known } 顆地雷，所以 { $letter } 只缺 { $sum } 顆。
pattern = 框起來的數字是常見的排列，玩家稱為 { $name } 定式。比較 A 和 B 就能解開。
pattern-reduced = 把框起來的數字各自減去旁邊紅框裡的地雷，就成了常見的 { $name } 定式。比較 A 和 B 就能解開。
step-inside = B 缺的 { $b } 顆地雷只能在黃色格子裡。A 也碰到這些格子，而且這樣就夠了，所以 A 其餘的 { $safe } 格是安全的。
step-overflow = A 只容許黃色格子裡有 { $a } 顆地雷，但 B 需要 { $b } 顆，所以 B 其餘的 { $mines } 格是地雷。
step-fills = B 還要從黃色格子得到 { $a } 顆，而這樣 A 就夠了，所以 A 其餘的 { $safe } 格是安全的。
step-so-safe = 這不可能，所以假設是錯的：這一格是安全的。
step-so-mine = 這不可能，所以假設是錯的：這一格是地雷。
step-wrong-flag = 那裡的 { $count } 面旗子插錯了。
step-many = 同樣的簡單規則再用許多次，就能確定這裡標記的所有格子。紅色的是地雷。
counter-plain = 上方的計數器是 { $left }，也就是還剩 { $left } 顆地雷。
counter-shows = 上方的計數器是 { $counter }。
counter-unproven = 有 { $count } 面旗子沒有紅框，尚未證實。
counter-unflagged = 其中包含 { $count } 顆有紅框、但還沒插旗的地雷。
counter-left = 所以還剩 { $sum } 顆地雷。
group-of-one = 這個 { $number } 還缺 { $sum } 顆地雷，所以標著 { $letter } 的格子裡有 { $count } 顆。
group-at-least = 就算盡量共用地雷，框起來的數字在標著 { $letter } 的格子裡至少也需要 { $count } 顆。
group-at-most = 不論怎麼排，框起來的數字在標著 { $letter } 的格子裡最多只容許 { $count } 顆。
count-none-left = 地雷已經一顆不剩，所以其餘的格子是安全的。
count-all-left = 還剩 { $count } 顆地雷，也只剩 { $count } 格可以放，所以那裡就是地雷。
count-one-group = 剩下的 { $left } 顆地雷就在標著 P 的格子裡，所以其餘的格子是安全的。
count-groups = 標著字母的各組共有 { $sum } 顆地雷，正好是剩下的全部，所以其餘的格子是安全的。
count-rest-mines = 標著字母的格子最多有 { $sum } 顆，還剩 { $left } − { $most } = { $others } 顆要放進其他 { $others } 格，所以那裡是地雷。
count-exceeded = 但這樣一來，紫色的地雷加上標著字母的各組共有 { $sum } 顆，而地雷只剩 { $left } 顆。
count-unmet = 但這樣一來，紫色的地雷、標著字母的各組和其他 { $others } 格只放得下 { $sum } 顆，而地雷還剩 { $left } 顆。
suppose-mine = 假設紫色的格子是地雷。
suppose-safe = 假設紫色的格子是安全的。
first-case = 新的紫色格子有兩種可能。情況 { $case }：它是地雷。
second-case = 再看另一種。情況 { $case }：那個紫色格子是安全的。
either-way = 兩種情況下，紫框的格子結果相同，所以它們一定成立。
forces-mines = 那麼這個 { $number } 還缺 { $sum } 顆，它剩下的 { $count } 格就必須是地雷。
forces-safe = 那麼這個 { $number } 的地雷就滿了，其餘的 { $count } 格就是安全的。
supposed-needs = 算上假設的和已證實的地雷，A 還缺 { $a } 顆，B 還缺 { $b } 顆。
supposed-inside = B 缺的 { $b } 顆地雷只能在黃色格子裡，而這樣 A 就夠了，所以 A 其餘的 { $safe } 格會是安全的。
supposed-overflow = A 最多只容許黃色格子裡有 { $a } 顆，但 B 需要 { $b } 顆，所以 B 其餘的 { $mines } 格會是地雷{ $safe ->
        [0] 。
       *[other] ，A 其餘的格子則會是安全的。
    }
too-many = 但這樣一來，這個 { $number } 周圍會有 { $count } 顆地雷，太多了。
too-few = 但這樣一來，這個 { $number } 周圍最多只能有 { $count } 顆地雷，不夠。
and-so-on = 框起來的數字其餘的每一種排法，都會以同樣的方式產生矛盾。

## Verdicts and the review

verdict-proven = 這顆地雷是可以推出來的：數字已經證明它在那裡。
verdict-needless = 這是不必要的猜測，是地雷的機率為 { $percent }%。打勾的那一格當時一定安全。
verdict-needless-about = 這是不必要的猜測：打勾的那一格當時一定安全，而這一格是地雷的機率大約為 { $percent }%。
verdict-forced = 這是不得已的猜測：當時沒有安全格。這一格是地雷的機率為 { $percent }%，最好的選擇是 { $best }%。
verdict-forced-best = 這是不得已的猜測：當時沒有安全格，也沒有比這一格的 { $percent }% 更低的。
verdict-pocket = 這是不得已的猜測，是地雷的機率為 { $percent }%：之後的任何數字都無法確定這個死角。
verdict-unknown = 這個局面太複雜，無法完整分析，所以不知道當時是否非猜不可。這一格是地雷的機率大約為 { $percent }%。
verdict-misled = 黃框裡的旗子插錯了，連開時才會翻到這裡。
verdict-survived = 你猜對了。
waited-safe = 停頓了 { $seconds } 秒，當時打勾的那一格可以證明是安全的。
waited-guess = 停頓了 { $seconds } 秒，當時沒有安全格。最好的選擇是地雷的機率為 { $percent }%。
moment-waited = 停頓 { $seconds } 秒
moment-proven = 可以推出來的地雷
moment-needless = 不必要的猜測，{ $percent }%：{ $outcome }
moment-needless-about = 不必要的猜測，大約 { $percent }%：{ $outcome }
moment-forced = 不得已的猜測，{ $percent }%：{ $outcome }
moment-unknown = 太複雜而無法判斷的猜測：{ $outcome }
moment-survived = 猜對
moment-fatal = 猜錯
review-summary = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency } · ZiNi { $zini } · 點擊數 { $clicks }
    猜測：不必要 { $needless } 次，不得已 { $forced } 次。點標記可以看當時能推出什麼。
review-next = 下一個標記（N）
review-unfinished = 這局還沒結束。使用提示、機率或匯出後，它將不列入紀錄。
play-on = 從這裡接著玩

## Why a game was slow

analysis = 我為什麼慢？
part-findings = 發現
part-pace = 節奏
finding-none = 沒有特別突出的問題。
finding-share = 這佔了全部時間的 { $percent }%。
finding-example = 看一個例子
time-moving = 移動滑鼠
time-clicking = 點擊
time-single = 等待：看一個數字就夠
time-pair = 等待：需要兩個數字
time-harder = 等待：需要困難的推理
time-guess = 等待：沒有安全格
time-unknown = 等待：無法判斷
show-trail = 軌跡
about-trail = 滑鼠最近一秒的移動軌跡
show-waste = 浪費
about-waste = 紅色叉號是沒有作用的點擊；金色方框是沒有省下點擊的旗子
about-odds = 每一格是地雷的機率
about-zini-path = 在旁邊播放 ZiNi 的走法
zini-played = 實際點擊：{ $count }
zini-ideal = ZiNi 點擊：{ $count }
measure-estimate = 預估時間
measure-effective = 有效點擊
measure-path = 路徑（格）
measure-stnb = STNB
pace-no-best = 沒有其他勝局可以比較
pace-behind = 比最佳成績（灰線）慢 { $time }
pace-ahead = 比最佳成績（灰線）快 { $time }
slowness-findings = 最花時間的地方
slowness-time = 最近 { $count } 局：共 { $time }
slowness-empty = 不靠輔助玩完一局，這裡就會分析你的時間。
finding-single = 有 { $count } 次停頓共花了 { $time }，當時只看一個數字就能找到安全格。
finding-pair = 有 { $count } 次停頓共花了 { $time }，當時需要比較兩個數字。
finding-harder = 有 { $count } 次停頓共花了 { $time }，當時只剩下困難的推理。
finding-guess = 有 { $count } 次停頓共花了 { $time }，當時沒有安全格，只能猜。
finding-detours = 滑鼠在點擊之間繞路，花了 { $time }。
finding-clicks = 有 { $count } 次點擊沒有作用，大約花了 { $time }。
finding-flags = 有 { $count } 面旗子沒有省下點擊，大約花了 { $time }。

## How to play

tutorial = 玩法教學
tutorial-page = 第 { $page } 頁，共 { $count } 頁
tutorial-skip = 略過
tutorial-play = 開始玩
tutorial-restart = 重新開始這一頁
tutorial-goal = 這些格子裡有幾格藏著地雷。翻開所有沒有地雷的格子就贏了，翻到地雷就輸了。首次點擊一定安全：請點任何一格。
tutorial-goal-done = 空白的格子旁邊沒有地雷，所以會自動翻開周圍。數字就是你的線索。
tutorial-number = 數字表示和它相鄰的八格（包括斜角）裡有幾顆地雷。這裡把那八格上了色，還讓你看穿它們：這個 2 碰到兩顆地雷。
tutorial-number-done = 真正玩的時候看不到地雷，要靠數字推出它們的位置。
tutorial-deduce = 標著 A 的 1 只碰到一個沒翻開的格子，所以那一格就是地雷。標著 B 的 1 也碰到同一顆地雷，所以 B 的另一格是安全的。請點安全的那一格。
tutorial-deduce-done = 答對了！安全的格子都翻開就贏了，地雷會自動插上旗子。
tutorial-flags = 旗子用來標記地雷，幫你記住，也避免誤點。A 只碰到一個沒翻開的格子：請在那一格按右鍵插旗。觸控螢幕請用手指長按。
tutorial-flags-done = 上方的計數器從 1 變成 0：它是地雷數減去旗子數。再按一次右鍵可以拔掉旗子。
tutorial-flag-instead = 不是這樣。請在 A 旁邊沒翻開的格子按右鍵，或開啟這裡的旗子按鈕再點它。
tutorial-chord = A 的一顆地雷已經插了旗，所以它周圍其餘的格子都安全。不必一格一格點：直接點數字 A，它們就會一起翻開。這叫做「連開」。
tutorial-middle-chord = A 的一顆地雷已經插了旗，所以它周圍其餘的格子都安全。不必一格一格點：在數字 A 上按中鍵，它們就會一起翻開。這叫做「連開」。
tutorial-chord-done = 一下就全部翻開了。連開會相信你的旗子，所以插錯旗可能會翻到地雷。
tutorial-chord-instead = 這次請直接在數字 A 上試試。
tutorial-pairs = 有時要兩個數字一起看。A 的地雷在兩個黃色格子之一。B 也碰到這兩格，所以那也就是 B 唯一的地雷。B 的第三個格子一定安全：請點它。
tutorial-pairs-done = 答對了！你甚至不必知道地雷在哪一個黃色格子。
tutorial-open-instead = 那一格是安全的，請用一般的點擊把它翻開。
tutorial-last = 現在請清完整個盤面。上方的笑臉可以重新開始，真正玩的時候也一樣。卡住了就按下方的「提示」，它會說明一步安全的走法。
tutorial-done = 這樣就可以開始玩了。在無猜模式裡，每個盤面都能靠推理解開。
tutorial-mine = 那是地雷，真正玩的時候就結束了。這裡沒關係，再試一次。

## Huge boards and files

zoom-in = 放大
zoom-out = 縮小
zoom-fit = 顯示整個盤面
minimap = 盤面縮圖
cannot-open = 無法開啟 { $file }：{ $cause }

## Settings

settings = 設定
group-look = 外觀與音效
group-controls = 滑鼠與按鍵
group-helpers = 輔助
group-window = 視窗
group-speed = 競速
cell-size = 格子大小
about-cell-size = 固定大小後，每種難度的手感都一樣
cell-fit = 自動
cell-pixels = { $count } 像素
cell-smaller = 縮小
cell-larger = 放大
option-fit-window = 視窗配合盤面大小
about-fit-window = 格子大小固定時，視窗會隨難度改變
option-live-counters = 即時統計
about-live-counters = 在盤面旁顯示點擊數和進度；3BV 的數據結束後才顯示
player-name = 你的名字
about-player-name = 會寫進你匯出的遊戲。也可以貼上。
theme = 主題
about-theme = 盤面和視窗的配色
theme-light = 淺色
theme-dark = 深色
theme-classic = 復古
theme-high-contrast = 高對比
language = 語言
about-language = 視窗和提示使用的語言。翻譯由模型產生。
language-system = 跟隨系統
no-font = 系統上沒有能顯示 { $tag } 這種語言的字型，因此遊戲維持英文。請安裝 Noto 等字型。
no-chinese-font = 系統上沒有含中文字的字型，因此遊戲維持英文。請安裝 Noto Sans CJK 等字型。
language-unshown = { $tag }（沒有字型）
scale = 文字大小
about-scale = 按鈕也會跟著放大，以視窗放得下為限
option-question-marks = 問號
about-question-marks = 再按一次右鍵，旗子會變成問號
option-left-click-chords = 點數字就翻開周圍
about-left-click-chords = 數字周圍的旗子插滿後才有作用。中鍵永遠可以這麼做。
option-flag-by-click = 點數字就幫周圍插旗
about-flag-by-click = 周圍的格子只可能是地雷時才有作用。用了就不列入紀錄。
option-keys-at-pointer = 按鍵作用在滑鼠所指的格子
about-keys-at-pointer = 翻開和插旗的按鍵作用在滑鼠的位置，而不是鍵盤游標
option-wheel-zooms = 滾輪一律縮放
about-wheel-zooms = 關閉時，放得進視窗的盤面要按住 { $ctrl } 才會縮放
option-shade = 標示數字周圍的格子
about-shade = 指著數字時，顯示它所計算的八個格子
option-fade = 淡化已完成的數字
about-fade = 周圍的格子都翻開或插旗後，數字會變淡
option-warn = 旗子太多時提醒
about-warn = 周圍的旗子比地雷多時，數字會變紅
option-hide-clock = 隱藏計時
about-hide-clock = 仍然會計時，結束時才顯示
option-motion = 動畫
about-motion = 格子會像波浪一樣翻開，獲勝時會灑彩紙
option-sound = 音效
about-sound = 翻開、插旗、獲勝和失敗時的輕微音效
option-gpu = 用顯示卡繪圖
about-gpu = 視窗很大而感覺遲鈍時可以試試。下次啟動才生效。
about-fullscreen = 讓遊戲佔滿整個螢幕
about-keys = 任何按鍵和滑鼠側鍵都可以使用
change-keys = 更改按鍵

## Keys

keys-moves = 操作
keys-games = 遊戲
keys-coach = 提示
keys-view = 檢視
keys-screens = 畫面
keys-how = 點擊某個按鍵可以更換，點加號可以多加一個。
keys-waiting = 請按下「{ $action }」要用的按鍵或滑鼠側鍵。按 Esc 取消。
keys-taken = { $key } 原本用於「{ $action }」，現在已改到這裡。
keys-press = 請按鍵
keys-none = 沒有按鍵
keys-and-more = { $key }（另 { $count } 個）
keys-add = 多加一個按鍵
keys-reset = 全部恢復預設
action-left = 游標向左
action-right = 游標向右
action-up = 游標向上
action-down = 游標向下
action-far-left = 向左十格
action-far-right = 向右十格
action-far-up = 向上十格
action-far-down = 向下十格
action-flag-mode = 插旗模式
action-play-again = 重玩這個盤面
action-switch-mode = 切換模式
action-hint-back = 提示的上一步
action-copy = 複製分享碼
action-paste = 貼上分享碼
action-open-file = 開啟檔案
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-space = 空白鍵
key-return = Enter
key-escape = Esc
key-backspace = 退格鍵
key-tab = Tab
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-keypad = 數字鍵盤 { $key }
key-mouse-back = 滑鼠側鍵 4
key-mouse-forward = 滑鼠側鍵 5

## Help

help = 說明
help-rules-heading = 規則
help-rules = 翻開所有沒有地雷的格子。數字表示周圍八格裡有幾顆地雷。翻到地雷就輸了。旗子只是給自己看的記號，不插旗也能贏。
help-chord-rule = 數字周圍的旗子和地雷一樣多時，「連開」會翻開它周圍其餘的格子。按中鍵，或同時按左右鍵，就能連開。
help-mouse = 滑鼠
help-left = 左鍵
help-right = 右鍵
help-on-number = 點數字
help-middle = 按中鍵
help-wheel = { $ctrl } 加滾輪
help-drag = 按住 { $ctrl } 拖曳
help-opens = 翻開
help-flags = 插旗
help-chords = 連開
help-zooms = 縮放
help-pans = 移動大盤面
help-keys = 按鍵
help-cursor = 移動游標（Shift：大步）
help-open-key = 翻開或連開
help-flag-keys = 插旗；讓點擊插旗
help-hint = 提示；再按一次看更多
help-levels = 三種難度
help-board-and-mode = 選擇盤面；切換模式
help-zoom-keys = 放大、縮小、顯示全部
help-codes = 複製或貼上分享碼
help-tab = 在按鈕之間移動

## Other programs' replays

measure-zini = ZiNi
open-file = 開啟檔案…
open-file-title = 開啟重播、盤面或局面檔
no-file-chosen = 沒有選擇檔案。你也可以把重播、盤面或局面檔拖放到這個視窗。
no-file-dialog = 這個系統沒有選擇檔案的對話框。請安裝 zenity，或把檔案拖放到這個視窗。
export = 匯出為 EVF（E）
exported = 已儲存為 { $file }
not-exported = 沒有儲存：{ $cause }。
help-history-and-open = 歷史紀錄；開啟重播

## Causes of errors. Each is a part of a sentence, and the command line shows the English.

io-not-found = 找不到這個檔案
io-denied = 沒有存取權限
io-folder = 這是一個資料夾
io-file-in-the-way = 應該是資料夾的位置上有一個檔案
io-full = 磁碟已滿
io-read-only = 它是唯讀的
io-database = 無法開啟或寫入資料庫
io-other = 系統回報「{ $report }」
file-exists = 檔案已存在；--force 可覆寫它
file-is-own = 這是遊戲自己的檔案（例如歷史紀錄）
at-line = 第 { $line } 行：{ $cause }
cell-place = ({ $column }, { $row })
line-too-long = 長度超過 { $most } MiB
file-too-large = 檔案超過 { $most } MiB 的上限
file-empty = 檔案是空的
file-unknown = 它不是重播、局面或盤面檔：{ $cause }
code-link = 這個連結裡沒有完整的盤面，可能少了一部分。
in-file = { $file }：{ $cause }
in-game = 第 { $number } 局：{ $cause }
folder-without-replay = 這個資料夾裡沒有重播
file-no-replay = 它不是 AVF、RMV、MVF、EVF 或 RAWVF 格式的重播
replay-evfs-version = 它的版本是 { $version }，但只支援 0
part-games = 各局內容
position-no-total = 找不到局面：格子上方要有像 `30x16x99` 的一行，或用 `--mines` 指定地雷總數
position-indented = 每行前後的空格可能是縮排，也可能是空白格：請在最上方加上像 `30x16x99` 的一行
position-title-or-row = 這一行可能是盤面的一列，也可能是註解：請在最上方加上像 `30x16x99` 的一行
size-form = 大小要寫成「寬x高」，例如 30x16，邊長為 1 到 { $most }
size-sides = { $width }x{ $height } 不是有效的大小：邊長必須在 1 到 { $most } 之間
size-mines = { $size } 的盤面可以放 0 到 { $most } 顆地雷，不能放 { $mines } 顆
board-symbol = { $symbol } 不是格子：地雷請寫 `*`，安全的格子請寫 `.`
board-row = 這一行有 { $length } 格，但第一行有 { $width } 格
board-none = 找不到盤面：每一行應該由 `*` 和 `.` 組成
position-mines = { $size } 的盤面放不下 { $mines } 顆地雷
position-rows = 這個局面需要 { $height } 行，但只有 { $found } 行
position-symbol = { $symbol } 不是格子：數字只能是 0 到 8
position-row = 這一行有 { $length } 格，但局面的寬度是 { $width }
position-stray-row = 這一行不屬於任何局面：請檢查上方的 `WxHxM` 那一行
position-none = 找不到局面：局面的第一行要像 `30x16x99` 這樣
position-tangled = 這個局面太複雜，無法佈雷
position-full = 這個局面沒有安全的格子
impossible-numbers = 不可能的局面：沒有任何排法符合{ $cause }和周圍的數字
impossible-too-few = 不可能的局面：數字需要的地雷比總數還多
impossible-too-many = 不可能的局面：依照這些數字，放不下全部的地雷
impossible-total = 不可能的局面：符合數字的排法都不是這個地雷總數
replay-unreadable = 無法以 { $format } 格式讀取：{ $cause }
replay-cut = 檔案在「{ $cause }」處中斷
replay-mine-off-board = 有一顆地雷在 { $size } 的盤面之外
replay-mine-twice = { $cause }的地雷列出了兩次
replay-cell-size = 它的格子寬度是 { $pixels } 像素
replay-more-after-mines = 地雷清單之後還有多餘的資料
replay-more-after-end = 結尾之後還有多餘的資料
replay-level = 沒有編號為 { $level } 的難度
replay-event = 它含有未知類型 { $kind } 的事件
replay-recursive = 這一局用了遞迴連開或遞迴插旗，規則不同
replay-evf-version = 它的版本是 { $version }，但只支援 0 到 4
replay-rmv-version = 它的版本是 { $version }，但只支援 1 和 2
replay-rmv-signature = 它不是以 `*rmv` 開頭
replay-mvf-version = 它來自未知版本的 Minesweeper Clone
replay-map = 它的地雷分布和標示的 { $mines } 顆不符
replay-no-samples = 它沒有滑鼠資料，或是檔案不完整
replay-no-line = 它沒有 `{ $name }:` 這一行
replay-no-number = 它的 { $name } 是 { $text }，不是整數
replay-other-rules = `{ $key }: { $value }` 的規則不同
replay-row = 盤面的每一行必須是 { $width } 個 `*` 或 `0`
replay-mine-total = 它標示有 { $stated } 顆地雷，但盤面上有 { $mines } 顆
replay-board-changes = 盤面在遊戲中途改變，規則不同
replay-time = { $text } 不是秒數
replay-no-place = 這個事件沒有 `(x y)`，檔案可能不完整
part-header = 開頭
part-description = 說明
part-board = 盤面
part-list-of-mines = 地雷清單
part-map-of-mines = 地雷分布
part-events = 事件
part-samples = 滑鼠資料
part-trailer = 結尾
part-checksum = 檢查碼
part-result = 結果
part-programs-name = 程式名稱
part-players-name = 玩家名稱
part-early-flags = 開局前的旗子
part-properties = 屬性
part-extensions = 擴充資料
export-too-large = EVF 的盤面最大是 255x255，而這個盤面是 { $size }
export-not-started = 這一局沒有翻開任何格子，沒有內容可以匯出
export-too-long = EVF 最長只能記錄 49 天
export-too-many-clicks = 這一局的點擊太多，檔案會超過 { $most } MiB 的上限
export-no-folder = 指令碼需要 --data-dir 才能匯出
setting-no-toml = { $text } 不符合 TOML 語法，已略過
setting-unknown = 沒有 { $name } 這項設定
setting-value = { $name } 必須是{ $cause }
setting-above-keys = { $name } 應該寫在 `[keys]` 那一行的上方
setting-no-action = { $name } 不是按鍵能做的動作
setting-no-key = { $name } 不是按鍵的名稱
form-keys = 加上引號的按鍵名稱，或它們的清單
form-switch = true 或 false
form-whole = 介於 { $least } 和 { $most } 之間的整數
form-choice = 下列其中之一：{ $choices }
form-board = { $cause }，或是大小加地雷數，例如 "40x20/150"
import-own-database = 這就是目前使用的歷史紀錄
database-damaged = 它已損壞，或不是對局資料庫
database-busy = 另一個程式正在使用它
import-other-database = 這是資料庫，但不是本遊戲的
database-newer = 它來自較新的版本
import-damaged = 它已損壞，或不是遊戲資料庫；能讀取的遊戲都會匯入
database-damaged-game = 其中有一局已損壞
import-only-board = 它只是盤面，沒有遊戲過程
import-not-started = 其中沒有翻開任何格子
form-cell-size = "fit"，或{ $cause }
form-name = 加上引號的名字

## Practice

practice = 練習
help-watch-and-practice = 觀看重播；練習
tab-course = 課程
course-about = 每種技巧都有簡短的說明，之後想練幾題都可以。你的遊戲會等你。
technique-single = 單一數字
technique-one-one = 1-1
technique-one-two = 1-2
technique-one-two-one = 1-2-1
technique-one-two-two-one = 1-2-2-1
technique-reduction = 化簡
technique-hole = 缺口
technique-corner = 轉角
technique-chain = 連鎖
technique-counting = 數雷
technique-used = 技巧：{ $technique }。
explain-single = 數字表示周圍八格裡有幾顆地雷。A 旁邊只有一格沒翻開，所以那一格是地雷。B 也碰到這顆地雷，不需要別的地雷了，所以 B 旁邊的另一格是安全的。
explain-one-one = B 的地雷一定在兩個黃色格子裡。A 也碰到這兩格，所以那也是 A 的地雷，A 的第三格就是安全的。一排數字從邊緣開始時，就找找這個定式。
explain-one-two = B 需要兩顆地雷，但 A 只容許共用的黃色格子裡有一顆。所以 B 的另一格是地雷，第二顆在黃色格子裡。A 有這一顆就夠了，所以 A 的另一格是安全的。
explain-one-two-one = 這是從兩端各用一次 1-2。1-2-1 沿著一排未翻開的格子時，地雷一定正對著兩個 1。正對著 2 的那一格是安全的，兩個 1 外側的格子也是。
explain-one-two-two-one = 這也是從兩端各用一次 1-2。1-2-2-1 沿著一排未翻開的格子時，地雷一定正對著兩個 2。正對著 1 的格子是安全的，它們外側的格子也是。
explain-reduction = 把每個數字減去已知的地雷，定式就會出現。A 和 B 都碰到那面旗子，所以這個 2 和 3 其實是 1-2。只有 B 碰到的那一格是地雷，只有 A 碰到的那一格是安全的。
explain-hole = A 位在牆上的缺口裡，B 在它後面。B 的地雷一定在缺口兩側的黃色格子裡。A 也碰到這兩格，所以那也是 A 的地雷，A 周圍的其他格子都是安全的。
explain-corner = 在轉角要三個數字一起看。左圖中，A 只容許 P 裡有一顆地雷，C 只容許 Q 裡有一顆。B 需要三顆：P 一顆、Q 一顆，再加上紅色那一格。這樣 A 和 C 的地雷都齊了，它們的其他格子是安全的。右圖中，A 需要 P 裡至少有一顆，C 需要 Q 裡至少有一顆。這樣 B 的兩顆就齊了，剩下那一格是安全的。也可以像提示那樣驗證：假設那一格是地雷，就會有數字無法滿足。
explain-chain = 就算不知道地雷在哪一格，也能知道幾格裡共有幾顆，再把這一點傳下去。A 表示 P 裡有一顆。B 需要兩顆，所以第二顆在 Q 裡。C 碰到整個 Q，那就是 C 的地雷，所以它的另一格是安全的。卡住時可以像提示那樣：假設某一格是地雷，看看會不會有數字的地雷太多或太少。
explain-counting = 快結束時，看看上方的地雷計數器。假設它顯示 2。A 表示 P 裡有一顆，B 表示 Q 裡有一顆。兩顆都用完了，所以其他格子全是安全的。選出互不重疊的幾組格子，再把地雷數加起來。
train-next = 接著練：{ $technique }
train-start = 開始
train-missed = 最近你有 { $percent }% 沒看出來。
train-new = 這是你在課程裡的下一步。
train-weakest = 你都學會了，其中這一種最吃力。
mistakes = 你的失誤
mistakes-start = 複習
mistakes-none = 失敗、不必要的猜測和長時間的停頓，都會在這裡變成練習題。
mistakes-due = 現在有 { $count } 題
mistakes-in-minutes = 下一題在 { $count } 分鐘後回來。
mistakes-in-hours = 下一題在 { $count } 小時後回來。
mistakes-in-days = 下一題在 { $count } 天後回來。
mistakes-done = 目前都練完了
drill-offer = 練習：{ $technique }
drill-start = 開始練習
drill-explain = 說明
drill-legend = 綠色勾勾表示安全格，紅色格子是地雷。黃色和標了字母的格子都還沒翻開。
drill-goal = 再答對 { $count } 題就完成這一步
drill-score = { $count } 題答對 { $right } 題
drill-task = 翻開一個一定安全的格子。
drill-loss = 你曾在這裡輸掉；盤面已經旋轉或翻轉。
drill-guess = 你曾在這裡用猜的；盤面已經旋轉或翻轉。
drill-wait = 你曾在這裡卡住；盤面已經旋轉或翻轉。
drill-slip = 你曾在這裡手滑；盤面已經旋轉或翻轉。
drill-mine = 你點的那一格一定是地雷。跟著下方的證明，找出安全格。
drill-risk = 那是用猜的：你點的那一格有 { $percent }% 的機率是地雷。跟著下方的證明，找出安全格。
drill-right = 上一題答對了，用時 { $time }。
drill-learned = 這一步完成了。可以往下學，也可以繼續練。
drill-course-done = 這是課程的最後一步。
drill-go-on = 下一步：{ $technique }
drill-skip = 下一題
progress-about = 根據每種技巧最近出現的 20 局，以及最近的 20 題練習。用了提示就算沒看出來。有底色的那一列是接著該練的。
progress-in-games = 遊戲中
progress-in-drills = 練習中
progress-missed = 沒看出
progress-missed-of = { $missed } / { $count }
progress-time = 用時
progress-trend = 趨勢
trend-better = 進步
trend-steady = 持平
trend-worse = 退步
progress-hints = 每局提示次數
progress-week = { $count ->
        [0] 最近 7 天
       *[other] 再往前 { $count } 週
    }
technique-endgame = 殘局猜測
explain-endgame = 非猜不可時，風險不是唯一的考量。這裡只剩一顆地雷，三格的機率都一樣。中間那一格什麼也不會告訴你，還會留下二選一。兩端任何一格的數字，都能說明中間是不是地雷，整局就解開了。每次猜之前先想想：猜對的話，會知道什麼？
drill-wins-legend = 每個數字是選那一格時贏得整局的機率。最好的選擇加了框。
drill-flags = 旗子都插對了。
drill-task-guess = 沒有安全格。翻開最有機會獲勝的那一格。旗子都插對了，計數器顯示剩下的地雷數。
drill-worse-guess = 這樣猜的勝率是 { $own }%，最好的選擇是 { $best }%。點一下加框的格子繼續。
drill-right-guess = 上一題答對了：那樣猜的勝率是 { $percent }%。
drill-hint-costs = 顯示答案，並算作答錯

## Guessing

guess-safest = 沒有能確定安全的格子，只能猜了。標記的那一格是最好的選擇，是地雷的機率為 { $percent }%。
guess-telling = 沒有安全格。標記的那一格比最安全的冒險一些（{ $percent }% 對 { $least }%），但它的數字可能告訴你更多。
guess-free-risk = 沒有安全格。標記的那一格比最安全的冒險一些（{ $percent }% 對 { $least }%），但能避開之後的二選一。
guess-unavoidable = 沒有安全格。標記的那一格比最安全的冒險一些（{ $percent }% 對 { $least }%），但再等下去也躲不掉。
guess-wins = 照最好的走法，勝率是 { $percent }%。
guess-rough = 沒有能確定安全的格子，只能猜了。標記的那一格看來最有希望，是地雷的機率為 { $percent }%。
guess-toss = 這是二選一，沒有任何數字能確定它，不如現在就猜。
choice-good = 這是不得已的猜測，選得合理，是地雷的機率為 { $percent }%。
autoplay-shown = 電腦玩的是複本。你自己的遊戲還在等你，但這個盤面不再列入紀錄。
choice-best = 這是不得已的猜測，也是當時最好的選擇，是地雷的機率為 { $percent }%。
choice-fair = 這是不得已的猜測，選得不差，是地雷的機率為 { $percent }%。標記的那一格勝率只高一點點。
choice-poor = 這是不得已的猜測，但選得不好，是地雷的機率為 { $percent }%。標記的那一格是 { $best }%，有利得多。
choice-poor-exact = 這是不得已的猜測，但選得不好，是地雷的機率為 { $percent }%：這樣猜的勝率是 { $own }%，標記的那一格是 { $best }%。
choice-bad-luck = 只是運氣不好。
moment-poor = 不好的猜測，{ $percent }%：{ $outcome }
help-odds-and-autoplay = 機率；看電腦玩
autoplay = 看電腦玩
autoplay-certain = 電腦正在處理數字能證明的格子。這只是練習，你自己的遊戲還在等你。
autoplay-won = 電腦贏了，猜了 { $count } 次。
autoplay-lost = 電腦猜到了地雷，機率是 { $percent }%。就算是最好的猜法，也常常會這樣。
autoplay-guesses = 猜測：{ $count } 次
autoplay-speed = 每秒 { $count } 步
autoplay-faster = 加快（上方向鍵）
autoplay-slower = 放慢（下方向鍵）
autoplay-take-over = 自己接著玩
autoplay-another = 換一個盤面
