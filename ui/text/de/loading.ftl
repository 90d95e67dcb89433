loading-title = Der Turm wird entzündet
loading-ready = Die Lampe brennt
loading-count = { $done } von { $all } erledigt
loading-tip = Die Eule sagt
loading-continue = Drücke eine beliebige Taste

step-wick = Docht stutzen
step-oil = Öl hinauftragen
step-stairs = Stufen zählen
step-lens = Linse polieren
step-boats = Boote heimrufen
step-fog = Nebel herauslassen

tip-ward = Ein Bann hält bis zum Treffer. Zu früh gibt es nicht.
tip-shop = Was du auf dem Markt kaufst, bleibt dir von Wache zu Wache.
tip-criticals = Jeder vierte Hieb trifft doppelt so hart.
tip-food = Der Kampf wartet, solange du ins Gepäck schaust. Iss etwas.
