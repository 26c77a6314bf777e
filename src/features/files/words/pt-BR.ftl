export-partial = Não foi possível ler o histórico, então o arquivo só tem as partidas que esta página conseguiu acessar.
backup-due = { $games ->
    [one] Você tem { $games } partida salva só neste navegador. Faça um backup para não perder nada.
   *[other] Você tem { $games } partidas salvas só neste navegador. Faça um backup para não perder nada.
}
backup-merged = { $games ->
    [0] Backup lido: { $games } partidas. Novas aqui: { $added }.
    [one] Backup lido: { $games } partida. Novas aqui: { $added }.
   *[other] Backup lido: { $games } partidas. Novas aqui: { $added }.
}
backup-named = “{ $name }” foi importado.
backup-settings-differ = Os ajustes dele são diferentes dos seus.
use-its-settings = Usar esses
backup-stopped = { $games ->
    [one] A importação de “{ $name }” parou após { $kept } de { $games } partida.
   *[other] A importação de “{ $name }” parou após { $kept } de { $games } partidas.
}
replay-kept = “{ $name }” está no histórico.
link-passed-over = “{ $name }” inicia uma partida, então abra-o separadamente.

text-refused = Não é possível abrir esse texto.
file-refused = Não é possível abrir “{ $name }”.
cause-unreadable = O navegador não conseguiu ler, ou é uma pasta.
backup-has-deleted = As que você excluiu estão em Excluídas recentemente.
