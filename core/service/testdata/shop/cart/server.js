const app = require('express')()
app.get('/carts/:id', (req, res) => res.json({}))
