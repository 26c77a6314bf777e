moves = { $moves }수

challenge = 대결

chart-measure = 표시
top-tile = 최대 타일
slips = 1,000수당 실수: { $habit }
games-reaching = { $tile } 달성 게임
chart-needs-review = 게임을 끝내고 복기하면 여기에 나와요.
week-of = { $day } 주간
weekly-average = { $measure }: 주간 평균

history = 기록
statistics-of = { $shape } 통계
import-and-export = 가져오기·내보내기
history-empty = 끝낸 게임도, 하던 게임도 여기에 나와요.
history-no-match = 해당하는 게임이 없어요.
filter-all = 전체
filter-starred = 즐겨찾기
filter-unfinished = 미완료
sort-by = 정렬
order-latest = 최신순
star = 즐겨찾기
with-accuracy = 정확도 { $accuracy }
history-loading = 게임 찾는 중…
show-more = 더 보기
show-earlier-versions = 이전 버전 보기
show-games = 내 게임 보기
earlier-versions-about = 백업에서 되살린, 무르기 전 상태의 게임이에요. 통계에는 들어가지 않아요.
playing-now = 플레이 중
imported = 가져옴
daily = 데일리
with-top-tile = 최대 타일 { $tile }
delete = 삭제
games-deleted = { $games ->
    [1] 게임을 삭제했어요. 최고 점수는 그대로예요.
   *[other] 게임 { $games }개를 삭제했어요. 최고 점수는 그대로예요.
}
undo-delete = 삭제 취소
games-restored = { $games ->
    [1] 게임을 되살렸어요.
   *[other] 게임 { $games }개를 되살렸어요.
}
games = 게임
best-without-help = 도움 없는 최고 점수
finished-games = 완료
average = 평균
no-figure = –
tiles-reached = 달성한 타일
fastest-times = 최단 기록
import-file = 파일 가져오기
import-file-about = 백업이나 다시 보기 파일이에요. 페이지에 끌어다 놓아도 돼요.
export-everything = 모두 내보내기
export-everything-about = 게임, 최고 점수, 설정을 파일 하나에 담아요.
paste-replay = 또는 다시 보기나 링크 붙여넣기
import-limits = 가져오기는 추가만 해요. 게임이 사라지거나 최고 점수가 낮아지지 않아요. 백업은 크기 제한이 없고, 다시 보기는 16 MB, 2,000,000수까지예요.
