{
  "server": "http://127.0.0.1:33715",
  "name": "Cleo",
  "token": "acct_0f2b01d57db5e5598b32937eaca2d72c63d309147de49eb03317b7e00d2b3260"
}