moves = { $moves } 步

challenge = 挑战

chart-measure = 显示
top-tile = 最大方块
slips = 每 1,000 步的失误数：{ $habit }
games-reaching = 合出 { $tile } 的对局
chart-needs-review = 玩完一局并复盘，就会显示在这里。
week-of = { $day } 当周
weekly-average = { $measure }：每周平均

history = 历史记录
statistics-of = { $shape } 统计
import-and-export = 导入与导出
history-empty = 你的对局都会列在这里，无论是否结束。
history-no-match = 没有这类对局。
filter-all = 全部
filter-starred = 已收藏
filter-unfinished = 未结束
sort-by = 排序
order-latest = 最新
star = 收藏
with-accuracy = 准确度 { $accuracy }
history-loading = 正在查找你的对局…
show-more = 显示更多
show-earlier-versions = 显示早期版本
show-games = 显示我的对局
earlier-versions-about = 这些是从备份恢复的、撤销之前的对局，不计入任何统计。
playing-now = 进行中
imported = 已导入
daily = 每日
with-top-tile = 最大方块 { $tile }
delete = 删除
games-deleted = { $games ->
    [1] 对局已删除。最高分不受影响。
   *[other] 已删除 { $games } 局。最高分不受影响。
}
undo-delete = 撤销
games-restored = { $games ->
    [1] 对局已恢复。
   *[other] 已恢复 { $games } 局。
}
games = 对局
best-without-help = 无辅助最高分
finished-games = 已结束
average = 平均
no-figure = –
tiles-reached = 合出的方块
fastest-times = 最快纪录
import-file = 导入文件
import-file-about = 备份或回放。也可以直接拖到页面上。
export-everything = 全部导出
export-everything-about = 对局、最高分和设置，存为一个文件。
paste-replay = 或粘贴回放或链接
import-limits = 导入只会添加内容：不会丢失对局，也不会降低最高分。备份大小不限。回放最多 16 MB、2,000,000 步。
