{
  "server": "http://127.0.0.1:32835",
  "name": "Cleo",
  "token": "acct_c542eea2c18ef18e3104707f64138a62d85cb9e8338fc918b258b47cc50fc025"
}