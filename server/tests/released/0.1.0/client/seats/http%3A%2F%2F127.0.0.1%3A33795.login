{
  "server": "http://127.0.0.1:33795",
  "name": "Cleo",
  "token": "acct_bd79e9a31838990e032cb9297c1e85226fe858ecc326f0a0429ec220b3057950"
}