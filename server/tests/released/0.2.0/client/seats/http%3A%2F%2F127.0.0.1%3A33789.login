{
  "server": "http://127.0.0.1:33789",
  "name": "Cleo",
  "token": "acct_f1218c9a58b35e53f7fcd80a3f5c5a97119ac94d45f2b64b697f112bde8f213c"
}