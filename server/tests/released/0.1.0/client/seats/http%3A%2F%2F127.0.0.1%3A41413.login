{
  "server": "http://127.0.0.1:41413",
  "name": "Cleo",
  "token": "acct_9548cd1cc62df7a961aa69cb4c2040f858251279f47037b05debac42ae28f52d"
}