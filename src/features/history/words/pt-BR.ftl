moves = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}

chart-measure = Mostrar
top-tile = Maior peça

history = Histórico
statistics-of = Estatísticas de { $shape }
import-and-export = Importar e exportar
history-empty = Suas partidas aparecerão aqui, concluídas ou não.
history-no-match = Você não tem partidas deste tipo.
filter-all = Todas
filter-starred = Favoritas
filter-unfinished = Em aberto
sort-by = Ordenar por
order-latest = Recentes
star = Favoritar
with-accuracy = Precisão { $accuracy }
history-loading = Buscando suas partidas…
show-more = Ver mais
show-earlier-versions = Ver versões anteriores
show-games = Ver minhas partidas
earlier-versions-about = Os backups trouxeram estas partidas como estavam antes de uma jogada ser desfeita. Elas não contam nas estatísticas.
playing-now = Jogando agora
daily = Do dia
delete = Excluir
undo-delete = Desfazer
games = Partidas
best-without-help = Recorde sem ajuda
finished-games = Concluídas
average = Média
no-figure = –
tiles-reached = Peças alcançadas
fastest-times = Melhores tempos
import-file = Importar arquivo
import-file-about = Um backup ou um replay. Você também pode arrastá-lo para a página.
export-everything = Exportar tudo
export-everything-about = Partidas, recordes e ajustes em um só arquivo.
paste-replay = Ou cole um replay ou um link
import-limits = Importar só acrescenta: nenhuma partida se perde e nenhum recorde diminui. Um backup pode ter qualquer tamanho. Um replay, até 16 MB e 2.000.000 de jogadas.
game-deleted = Movida para Excluídas recentemente. Seus recordes não mudam.
game-restored = A partida voltou.
recently-deleted = Excluídas recentemente
recently-deleted-about = Uma partida excluída fica aqui por 30 dias.
restore = Restaurar
history-unreadable = Não é possível ler todas as suas partidas agora.
reply-to-challenge = Resposta a um desafio
more-statistics = Mais números e outros tabuleiros
